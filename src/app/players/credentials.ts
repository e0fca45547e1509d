import type { Hashed, Login } from '../../logic/players/accounts';
import { plainCode, recoveryCode } from '../../logic/players/recovery';
import { randomBytes, randomId } from '../../platform/entropy';
import { inWorker } from './in-worker';

const CODE_LENGTH = 16;

export function hashed(secret: string): Promise<Hashed> {
  return inWorker((remote) => remote.hashSecret(secret, randomId()));
}

export function isPassword(password: string, login: Login): Promise<boolean> {
  return inWorker((remote) => remote.isSecret(password, login.password));
}

export function isRecoveryCode(typed: string, login: Login): Promise<boolean> {
  return inWorker((remote) => remote.isSecret(plainCode(typed), login.recovery));
}

/** A login with a fresh recovery code, which is shown once and never stored. */
export async function newLogin(email: string, password: string): Promise<{ login: Login; code: string }> {
  const code = recoveryCode(randomBytes(CODE_LENGTH));
  const hashes = await Promise.all([hashed(password), hashed(plainCode(code))]);
  return { login: { email, password: hashes[0], recovery: hashes[1] }, code };
}
