// Crockford's base 32, which has no letters that are mistaken for digits.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A recovery code, with a character for each random byte, in groups of four. */
export function recoveryCode(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length])
    .join('')
    .replace(/.{4}(?!$)/g, '$&-');
}

/** A recovery code as it is hashed, however it was copied down. */
export function plainCode(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[^\dA-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}
