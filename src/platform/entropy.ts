/** A fresh seed, for something that need not stay secret. */
export function randomSeed(): number {
  return randomWords(1)[0];
}

export function randomWords(count: number): number[] {
  return Array.from(crypto.getRandomValues(new Uint32Array(count)));
}

export function randomBytes(count: number): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(count));
}

/** A fresh id. `crypto.randomUUID` is missing on a plain-http address. */
export function randomId(): string {
  return Array.from(randomBytes(16), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
