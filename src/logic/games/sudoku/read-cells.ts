/** The upright rules of a drawn grid. */
export const BARS = /[|!¦\u2500-\u257F]/g;

/** Text that is nothing but digits and the signs for an empty cell. */
export const CELLS_ONLY = /^[\d.xX_*?·-]+$/;

/** More cells than this on a line are meant for a whole puzzle. */
export const LONGEST_ROW = 60;

// Fewer cells than this, alone on a line, are a heading such as a puzzle's number.
const SHORTEST_ROW = 6;
const LIBRARY_LINE = /^:[\w-]*:\w*:([\d.+]{60,200})(?::|$)/;
const ENTERED = /\+[1-9]/g;

/** A line without the digits that a player entered, which HoDoKu and its kin write as `+7`. */
export function withoutEntries(text: string): string {
  const library = LIBRARY_LINE.exec(text)?.[1];
  if (library !== undefined) return library.replace(ENTERED, '.');
  if (!text.includes('+')) return text;
  return text.replace(/[\d.+]{10,200}/g, (word) => {
    // A link has a plus for each space between the rows.
    if (/^[\d.]{9}(?:\+[\d.]{9}){8}$/.test(word)) return word.replaceAll('+', '');
    const givens = word.replace(ENTERED, '.');
    return givens.length === 9 || givens.length > LONGEST_ROW ? givens : word;
  });
}

/** The cells on a line. A rule or a blank line has none, and anything else, such as prose, gives null. */
export function cellsIn(text: string, hasDashesForBlanks: boolean): string | null {
  if (text === '') return '';
  const unquoted = text.replaceAll('"', '');
  const words =
    fieldsIn(unquoted) ??
    unquoted
      .replace(BARS, ' ')
      .split(/[\s,;[\]]+/)
      .filter(Boolean);
  const joined = words.join('');
  const isRule = /^[-=+*.:'_~]*$/.test(joined) && /[-=~+]|^$/.test(joined);
  if (isRule) return hasDashesForBlanks && joined === '-'.repeat(9) ? joined : '';
  // In a grid of pencil marks, only a digit that stands alone is placed.
  if (
    (words.length === 9 || words.length === 81) &&
    words.every((word) => CELLS_ONLY.test(word)) &&
    joined.length !== 81 &&
    !/[.0]\S|\S[.0]/.test(words.join(' '))
  )
    return words.map((word) => (word.length === 1 ? word : '.')).join('');
  const cells = CELLS_ONLY.test(joined)
    ? joined
    : words.find((word) => word.length > LONGEST_ROW && CELLS_ONLY.test(word));
  const isDate = /^\d+[-.]\d+[-.]\d+$/.test(unquoted) && unquoted.length === 10;
  return cells !== undefined && cells.length >= SHORTEST_ROW && !isDate ? cells : null;
}

/** A spreadsheet's row of 9 or 81 cells, with a dot for each empty one; null for any other line. */
function fieldsIn(text: string): string[] | null {
  const fields = text
    .replace(/[[\]]/g, '')
    .split(/[,;\t]/)
    .map((field) => field.trim().replace(/^(\d)\.0$/, '$1'));
  // A sheet is exported as wide as its widest row.
  const used = fields.findLastIndex(Boolean) + 1;
  const isPadded = used > 0 && fields.every((field) => field.length <= 1);
  const width = fields.length >= 81 ? 81 : 9;
  const fits =
    fields.length === 9 ||
    (used > 0 && fields.length === 81) ||
    (isPadded && used <= width && fields.length > width);
  return fits ? fields.slice(0, width).map((field) => field || '.') : null;
}
