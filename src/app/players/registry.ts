import {
  emailFault,
  hasFaults,
  nameFault,
  passwordFault,
  sameName,
  twinOf,
  withEmail,
  type Account,
  type FieldFaults,
} from '../../logic/players/accounts';
import type { Who } from '../../logic/players/people';
import { randomId } from '../../platform/entropy';
import { eraseNotes } from '../../platform/jotter';
import { askOnceForPersistence } from '../../platform/persistence';
import { readAccounts, writeAccounts } from '../../platform/players/account-list';
import { adopt, erase } from '../../platform/players/belongings';
import { refreshRoster, switchTo } from '../../platform/players/roster';
import { flushSaves, forgetSlots } from '../../platform/saves';
import { store } from '../../platform/storage';
import { hashed, isPassword, isRecoveryCode, newLogin } from './credentials';

/** What came of a form: what is wrong with it, and a recovery code if there is a new one to show. */
export interface Reply {
  readonly faults: FieldFaults;
  readonly code?: string;
}

interface SignUp {
  readonly name: string;
  /** Null for a child's profile. */
  readonly credentials: Record<'email' | 'password', string> | null;
  readonly isRemembered: boolean;
  /** The guests whose games and points become the new player's. */
  readonly guests: readonly Who[];
}

const DONE: Reply = { faults: {} };
const EMAIL_TAKEN = 'That email is already in use on this device. Log in instead.';
const NAME_TAKEN = 'Another player has that name.';
const NO_SUCH_EMAIL = 'No player on this device has that email.';
const WRONG_PASSWORD = 'That password is wrong.';

export async function signUp({ name, credentials, isRemembered, guests }: SignUp): Promise<Reply> {
  const known = await refreshRoster();
  const isTaken = credentials && withEmail(known, credentials.email);
  const faults = {
    name:
      nameFault(name) ??
      (!credentials && known.some((other) => sameName(other.name, name)) ? NAME_TAKEN : null),
    email: credentials && (emailFault(credentials.email) ?? (isTaken ? EMAIL_TAKEN : null)),
    password: credentials && passwordFault(credentials.password),
  };
  if (hasFaults(faults)) return { faults };
  const { login = null, code } = credentials
    ? await newLogin(credentials.email.trim(), credentials.password)
    : {};
  const account: Account = { id: randomId(), name: name.trim(), createdAt: Date.now(), login, isRemembered };
  await flushSaves();
  // Another tab may have taken the email while the password was being hashed.
  const isAdded = await store.atomically(async (records) => {
    const accounts = await readAccounts(records);
    if (twinOf(accounts, account)) return false;
    await writeAccounts(records, [...accounts, account]);
    await adopt(records, guests, account);
    return true;
  });
  if (!isAdded) return { faults: login ? { email: EMAIL_TAKEN } : { name: NAME_TAKEN } };
  askOnceForPersistence();
  await refreshRoster();
  switchTo(account);
  return { ...DONE, code };
}

export async function logIn(email: string, password: string, isRemembered: boolean): Promise<Reply> {
  const account = withEmail(await refreshRoster(), email);
  const faults = {
    email: emailFault(email) ?? (account ? null : NO_SUCH_EMAIL),
    password: passwordFault(password),
  };
  if (hasFaults(faults) || !account?.login) return { faults };
  if (!(await isPassword(password, account.login))) return { faults: { password: WRONG_PASSWORD } };
  if (isRemembered !== account.isRemembered) await amend(account, { isRemembered });
  switchTo(account);
  return DONE;
}

/** Sets a new password, and gives a new recovery code in place of the one that was used. */
export async function recover(email: string, typedCode: string, password: string): Promise<Reply> {
  const account = withEmail(await refreshRoster(), email);
  const faults = {
    email: emailFault(email) ?? (account ? null : NO_SUCH_EMAIL),
    code: typedCode.trim() === '' ? 'Enter the code that you were given when you signed up.' : null,
    password: passwordFault(password),
  };
  if (hasFaults(faults) || !account?.login) return { faults };
  if (!(await isRecoveryCode(typedCode, account.login)))
    return { faults: { code: 'That is not this account’s recovery code.' } };
  const { login, code } = await newLogin(account.login.email, password);
  await amend(account, { login });
  switchTo(account);
  return { ...DONE, code };
}

export async function rename(account: Account, name: string): Promise<Reply> {
  const others = (await refreshRoster()).filter(({ id }) => id !== account.id);
  const fault = nameFault(name) ?? (others.some((other) => sameName(other.name, name)) ? NAME_TAKEN : null);
  if (fault === null) await amend(account, { name: name.trim() });
  return { faults: { name: fault } };
}

export async function changePassword(account: Account, current: string, password: string): Promise<Reply> {
  const faults = { current: await proofFault(account, current), password: passwordFault(password) };
  if (!hasFaults(faults) && account.login)
    await amend(account, { login: { ...account.login, password: await hashed(password) } });
  return { faults };
}

export async function renewCode(account: Account, current: string): Promise<Reply> {
  const faults = { current: await proofFault(account, current) };
  if (hasFaults(faults) || !account.login) return { faults };
  const { login, code } = await newLogin(account.login.email, current);
  await amend(account, { login });
  return { ...DONE, code };
}

/** Deletes an account, with its games and its points. */
export async function deleteAccount(account: Account, current: string): Promise<Reply> {
  const faults = { current: await proofFault(account, current) };
  if (hasFaults(faults)) return { faults };
  await flushSaves();
  await store.atomically(async (records) => {
    await writeAccounts(
      records,
      (await readAccounts(records)).filter(({ id }) => id !== account.id),
    );
    await erase(records, account.id);
  });
  forgetSlots(account.id);
  eraseNotes(account.id);
  switchTo(null);
  await refreshRoster();
  return DONE;
}

export async function amend({ id }: Account, change: Partial<Account>): Promise<void> {
  await store.atomically(async (records) => {
    const accounts = await readAccounts(records);
    await writeAccounts(
      records,
      accounts.map((account) => (account.id === id ? { ...account, ...change } : account)),
    );
  });
  await refreshRoster();
}

async function proofFault({ login }: Account, password: string): Promise<string | null> {
  if (login === null) return null;
  return passwordFault(password) ?? ((await isPassword(password, login)) ? null : WRONG_PASSWORD);
}
