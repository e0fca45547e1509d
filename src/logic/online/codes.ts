import { accept, refuse, type Result } from '../result';
import { msg } from '../text/message';

// No vowels, so that no code is a word, and nothing that looks like something else.
const CHARACTERS = '23456789BCDFGHJKMNPQRSTVWXZ';

/** How many characters a table's code has. */
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CHARACTERS}]{${CODE_LENGTH}}$`);

/** A table's code, from that many random bytes. */
export function codeFrom(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => CHARACTERS[byte % CHARACTERS.length]).join('');
}

/** Whether some text is exactly a code. */
export function isCode(text: string): boolean {
  return CODE.test(text);
}

/** The code in what somebody typed or pasted: in either case, with spaces or dashes, or as a whole invitation. */
export function readCode(typed: string): Result<string> {
  const text = typed.normalize('NFKC');
  const code = (/\/join\/(\w+)/i.exec(text)?.[1] ?? text).replace(/[\s\p{P}\p{Cf}]/gu, '').toUpperCase();
  if (isCode(code)) return accept(code);
  const stray = Array.from(code).find((character) => !CHARACTERS.includes(character));
  return refuse(
    code.length === CODE_LENGTH && stray
      ? msg('No code has “{stray}” in it. Look at that character again.', { stray })
      : msg('A code has {length} letters and digits.', { length: CODE_LENGTH }),
  );
}

/** A code in two halves, for reading aloud. */
export function spacedCode(code: string): string {
  return `${code.slice(0, CODE_LENGTH / 2)} ${code.slice(CODE_LENGTH / 2)}`;
}
