import { INITIAL_FEN } from 'chessops/fen';

const LONGEST_LINE = 10_000;
const FEN = /^(?:[^\s/]{1,8}\/){7}[^\s/]{1,8}(?: \S+){0,5}$/;
const WRAPPINGS = [
  /^\[ ?FEN ?"([^"]*)" ?\]$/i,
  /^(?:position )?FEN\b ?[:=]? ?(.*)$/i,
  /^["'`“‘](.*)["'`”’]$/,
  /^https?:\S*?[/=]((?:[pnbrqk1-8]{1,8}\/){7}[pnbrqk1-8]{1,8}(?: [^?&#]*)?)(?:[?&#].*)?$/i,
];
// EPD has four of a FEN's fields, sometimes the other two, and then operations such as `bm Qg6; id "1";`.
const EPD = /^((?:\S+ ){3}[^\s;]+)( \d+ \d+)?( ?;.*| [a-z][^;]*;.*| (?:bm|am|id|hmvc|fmvn|c\d) .*)$/i;
const SHUFFLED_START = /^(?=\w*r\w*k\w*r)([rnbqk]{8})\/p{8}\/8\/8\/8\/8\/p{8}\/\1 [wb] [kq]/i;

/** The FEN in what someone pasted: a line of EPD, an address, or a FEN with a label, quotes or underscores. */
export function bareFen(pasted: string): string {
  const spaced = pasted
    .slice(0, LONGEST_LINE)
    .replace(/(?:[\s_]|%20)+/g, ' ')
    .replace(/[\u2010-\u2015\u2212]/g, '-');
  const text = WRAPPINGS.reduce((rest, wrapping) => rest.replace(wrapping, '$1').trim(), spaced.trim());
  const [, fields, counters, operations]: readonly (string | undefined)[] = EPD.exec(text) ?? [];
  if (fields === undefined) return text;
  const operand = (opcode: string): string | undefined =>
    new RegExp(String.raw`(?:^|;) ?${opcode} (\d+)`).exec(operations ?? '')?.[1];
  return `${fields}${counters ?? ` ${operand('hmvc') ?? 0} ${operand('fmvn') ?? 1}`}`;
}

/** Whether some text is one position, sound or not, rather than PGN. */
export function looksLikeFen(text: string): boolean {
  return text.length <= LONGEST_LINE && FEN.test(bareFen(text));
}

/** Whether a FEN can only be Chess960's: its castling rights name files, or belong to a shuffled start. */
export function impliesChess960(pasted: string): boolean {
  const fen = bareFen(pasted);
  const isUsual = fen.split(' ')[0] === INITIAL_FEN.split(' ')[0];
  return /^\S+ [wb] [kq]*[a-h]/i.test(fen) || (!isUsual && SHUFFLED_START.test(fen));
}
