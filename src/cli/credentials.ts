import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { decodeText } from '../logic/text/decode';
import { UsageError } from './usage-error';

export interface Credentials {
  readonly cert: string;
  readonly key: string;
}

/** Reads and checks a certificate and its key. Null if neither was given. */
export function readCredentials(certFile?: string, keyFile?: string): Credentials | null {
  if (certFile === undefined && keyFile === undefined) return null;
  if (certFile === undefined || keyFile === undefined) {
    throw new UsageError('--cert and --key go together: give both, or neither.');
  }
  const [cert, certificate] = readPem(certFile, 'a certificate', (text) => new X509Certificate(text));
  const [key, privateKey] = readPem(keyFile, 'an unencrypted private key', createPrivateKey);
  if (!certificate.checkPrivateKey(privateKey)) {
    throw new UsageError(`The key in ${keyFile} does not belong to the certificate in ${certFile}.`);
  }
  return { cert, key };
}

function readPem<T>(file: string, kind: string, open: (text: string) => T): [string, T] {
  const text = decodeText(readBytes(file));
  try {
    return [text, open(text)];
  } catch {
    throw new UsageError(`${file} does not hold ${kind} in PEM format.`);
  }
}

function readBytes(file: string): Uint8Array {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new UsageError(`${file} could not be read: ${error instanceof Error ? error.message : ''}`);
  }
}
