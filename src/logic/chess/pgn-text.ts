/** A game as it is written: its tags, and the words of its main line. */
export interface WrittenGame {
  /** By their names in lower case. */
  readonly tags: ReadonlyMap<string, string>;
  readonly moves: readonly string[];
  /** What is wrong with its punctuation, if anything. */
  readonly fault: string | null;
}

const TOKEN = new RegExp(
  [
    /^%.*|;.*|<[^<>\n]*>/,
    // Some programs escape a brace in a comment. One that is never closed stops at the next game, and costs only its own.
    /\{(?<comment>(?:[^}\\]|\\\\|\\\}(?=[^{}]*\})|\\(?!\\|\}[^{}]*\}))*?(?:\}|(?=\n\s*\n\[Event\s+")|(?![^])))/,
    /\[\s*(?<tag>\w+)\s*"(?<value>.*?)"\s*\](?=\s*(?:[[{;\d*]|$))/,
    /\$\d+|\d+\s*(?:\.+|…)/,
    /(?<word>\*|[^\s(){};$*\\]+(?:\([QRBN]\)[+#]?)?)/,
    /(?<bracket>[()])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);
const RESULT = /^(?:1[-–]0|0[-–]1|1\/2[-–]1\/2|½[-–]½|\*)$/;
// Move numbers with no dot, en passant, and annotators' signs.
const ASIDE = /^(?!--$|0000$)(?:\d+|\.+|e\.?p\.?|N|RR|[-+=/!?#±∓⩲⩱∞□]+)$/;

/** Splits PGN into games. A game ends at its result or at the next one's tags, never at a blank line. */
export function* gamesIn(text: string): Generator<WrittenGame> {
  let [tags, moves, depth, fault] = [new Map<string, string>(), Array<string>(), 0, null as string | null];
  function* finish(): Generator<WrittenGame> {
    if (tags.size > 0 || moves.length > 0)
      yield { tags, moves, fault: fault ?? (depth > 0 ? 'A variation is never closed.' : null) };
    [tags, moves, depth, fault] = [new Map<string, string>(), [], 0, null];
  }
  // Files that were joined together keep a byte-order mark at each seam.
  for (const { groups = {} } of text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200B\uFEFF]|(?![\t\n])\p{Cc}/gu, '')
    .matchAll(TOKEN)) {
    const { comment, tag, value = '', word, bracket } = groups as Partial<Record<string, string>>;
    if (tag !== undefined) {
      if (moves.length > 0 || fault !== null || (tag === 'Event' && tags.has('event'))) yield* finish();
      tags.set(tag.toLowerCase(), value.replace(/\\(["\\])/g, '$1'));
    } else if (comment?.endsWith('}') === false) fault = 'A comment is never closed.';
    else if (bracket !== undefined) depth = Math.max(depth + (bracket === '(' ? 1 : -1), 0);
    else if (word === undefined || depth > 0 || ASIDE.test(word)) continue;
    else if (RESULT.test(word)) yield* finish();
    else moves.push(word.replace(/^(?:\.+|…)/, ''));
  }
  yield* finish();
}
