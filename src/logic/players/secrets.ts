import { scrypt } from '@noble/hashes/scrypt.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { Hashed } from './accounts';

// One of OWASP's settings for scrypt: the one of 32 MB, which an old tablet can spare.
const COST = { N: 2 ** 15, r: 8, p: 3 };

/** Hashes a secret with a salt in hex. It is slow on purpose, so call it in a worker. */
export function hashSecret(
  secret: string,
  salt: string,
  { N, r, p }: Pick<Hashed, 'N' | 'r' | 'p'> = COST,
): Hashed {
  // Keyboards differ in how they compose an accent.
  return { N, r, p, salt, hash: bytesToHex(scrypt(secret.normalize('NFKC'), hexToBytes(salt), { N, r, p })) };
}

/** Whether a secret is the one that was hashed. */
export function isSecret(secret: string, hashed: Hashed): boolean {
  return hashSecret(secret, hashed.salt, hashed).hash === hashed.hash;
}
