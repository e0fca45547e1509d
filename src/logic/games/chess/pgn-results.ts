/** A result as PGN writes it. `0-0` is a double forfeit, and `*` is none. */
export type PgnResult = '1-0' | '0-1' | '1/2-1/2' | '0-0' | '*';

const HALF = '(?:1/2|½|0[.,]5)';
const TO = ' ?[-:–—−] ?';
const FORMS: readonly (readonly [PgnResult, string])[] = [
  ['1-0', String.raw`1${TO}[0O]|\+:-`],
  ['0-1', String.raw`[0O]${TO}1|-:\+`],
  ['1/2-1/2', `${HALF}${TO}${HALF}|1/2|½`],
  ['0-0', '0:0|-:-'],
];
const WHOLE_FORMS = FORMS.map(([result, form]) => [result, new RegExp(`^(?:${form})$`)] as const);

/** Matches a result as people type it, though not `0-0`, which may be castling. */
export const RESULT = new RegExp(FORMS.map(([, form]) => form).join('|'));

/** Two zeros: castling, or a double forfeit. */
export const ZEROS = /^0 ?[-–—−] ?0$/;

/** The result that a tag or the end of a game gives. */
export function readResult(written = ''): PgnResult {
  const text = written.trim();
  return ZEROS.test(text) ? '0-0' : (WHOLE_FORMS.find(([, form]) => form.test(text))?.[0] ?? '*');
}
