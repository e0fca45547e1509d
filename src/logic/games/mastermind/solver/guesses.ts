import type { Packed } from '../candidates';
import type { Row, Space } from '../types';

/**
 * Every guess that is worth telling apart, in order. Colours that no row has used are alike, so they appear only in
 * rising order; and before the first row the places are alike too.
 */
export function distinctGuesses({ pegs, colours }: Space, rows: readonly Row[]): Packed[] {
  const all = [...Array<number>(colours).keys()];
  const fresh = all.filter((colour) => !rows.some(({ guess }) => guess.includes(String(colour))));
  const choices = Array.from({ length: colours + 1 }, (_, taken) =>
    all.filter((colour) => fresh.indexOf(colour) <= taken),
  );
  const found: Packed[] = [];
  const extend = (code: Packed, place: number, taken: number): void => {
    if (place === pegs) return void found.push(code);
    for (const colour of choices[taken])
      if (rows.length > 0 || colour >= (code & 15))
        extend((code << 4) | colour, place + 1, taken + Number(colour === fresh[taken]));
  };
  extend(0, 0, 0);
  return found;
}
