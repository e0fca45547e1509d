/** A game's tags. Those that PGN defines are spelt as it spells them, and others as they were written. */
export type Tags = ReadonlyMap<string, string>;

const NAMES = [
  'Event Site Date Round White Black Result FEN SetUp Variant',
  'WhiteElo BlackElo ECO Opening Annotator TimeControl Termination PlyCount',
].flatMap((names) => names.split(' '));
const SPELLINGS = new Map(NAMES.map((name) => [name.toLowerCase(), name]));

// Every repeat that can be tried again from a later bracket has a bound, which keeps a long line linear.
const ESCAPED = /"(?<escaped>[^"\\\n]*(?:\\.[^"\\\n]*){0,255})"/;
const UNESCAPED = /"(?<unescaped>.{0,255}?)"(?=\s*\]\s*(?:[[{;\d*]|[a-hN][a-h]?[1-8]|$))/;
const LOOSE = /(?<=[\s:=])(?!\s)(?<loose>[^[\]\n]{0,255})/;
const TAG = new RegExp(
  String.raw`\[\s*(?<name>\w+)\s*(?:[:=]\s*)?(?:${ESCAPED.source}|${UNESCAPED.source}|${LOOSE.source})\s*\]`,
  'my',
);

/** The tag that starts at some place in a text, and where it ends; null if that is only a bracket. */
export function tagAt(
  text: string,
  place: number,
  followsTag: boolean,
): { readonly name: string; readonly value: string; readonly end: number } | null {
  TAG.lastIndex = place;
  const groups: Partial<Record<string, string>> = TAG.exec(text)?.groups ?? {};
  const { name, escaped, unescaped, loose } = groups;
  if (name === undefined) return null;
  const known = SPELLINGS.get(name.toLowerCase());
  // Without its quotes, only its name or its place tells a tag from prose in brackets.
  if (loose !== undefined && known === undefined && !followsTag) return null;
  const value = loose?.trim().replace(/^["'“‘„«]|["'”’“»]$/g, '') ?? escaped ?? unescaped ?? '';
  return { name: known ?? name, value: value.replace(/\\(["\\])/g, '$1'), end: TAG.lastIndex };
}
