import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../match/options';
import { idSchema, nameSchema, wholeNumber, type Schema } from '../schema';
import { msg, type Message } from '../text/message';

/** What is kept of a secret: its salted scrypt hash in hex, and the cost that it was made at. */
export interface Hashed {
  readonly N: number;
  readonly r: number;
  readonly p: number;
  readonly salt: string;
  readonly hash: string;
}

/** What an account is logged in with. */
export interface Login {
  readonly email: string;
  readonly password: Hashed;
  readonly recovery: Hashed;
}

/** A player of this device. */
export interface Account {
  readonly id: string;
  readonly name: string;
  readonly createdAt: number;
  /** Null for a child's profile. */
  readonly login: Login | null;
  /** Whether one tap is enough to switch in. */
  readonly isRemembered: boolean;
}

/** What is wrong with each field of a form. */
export type FieldFaults = Readonly<Partial<Record<string, Message | null>>>;

const hex = v.pipe(v.string(), v.regex(/^(?:[\da-f]{2}){16,64}$/));
// The bounds keep a record from a backup from asking for more memory than a tablet has.
const hashed = v.object({
  N: wholeNumber(2, 2 ** 17),
  r: wholeNumber(1, 8),
  p: wholeNumber(1, 16),
  salt: hex,
  hash: hex,
});

/** Checks one account. */
export const accountSchema: Schema<Account> = v.object({
  id: idSchema,
  name: nameSchema,
  createdAt: wholeNumber(),
  login: v.nullable(v.object({ email: v.string(), password: hashed, recovery: hashed })),
  isRemembered: v.boolean(),
});

/** The account that has an email, in any letter case and with any spaces round it. */
export function withEmail(accounts: readonly Account[], email: string): Account | undefined {
  return accounts.find(({ login }) => login !== null && folded(login.email) === folded(email));
}

/** The account that another cannot be told from: one with its email or, for a child's, a child's with its name. */
export function twinOf(
  accounts: readonly Account[],
  { name, login }: Pick<Account, 'name' | 'login'>,
): Account | undefined {
  return login
    ? withEmail(accounts, login.email)
    : accounts.find((other) => !other.login && sameName(other.name, name));
}

/** Whether two names differ at most in letter case, spacing and invisible characters. */
export function sameName(a: string, b: string): boolean {
  return folded(a) === folded(b);
}

/** A name that none of some accounts has: the one wanted, with a number after it if need be. */
export function freeName(accounts: readonly Account[], wanted: string): string {
  const taken = new Set(accounts.map(({ name }) => folded(name)));
  let name = wanted;
  for (let number = 2; taken.has(folded(name)); number++)
    name = `${wanted.slice(0, MAX_NAME_LENGTH - ` (${number})`.length)} (${number})`;
  return name;
}

/** Which of a name and an email some account has already. */
export function takenFaults(accounts: readonly Account[], name: string, email?: string): FieldFaults {
  if (email !== undefined && withEmail(accounts, email))
    return { email: msg('That email is already in use on this device. Log in instead.') };
  return accounts.some((other) => sameName(other.name, name))
    ? { name: msg('Another player has that name.') }
    : {};
}

/** Why a name cannot be used, or null. */
export function nameFault(name: string): Message | null {
  if (/^[\s\p{Default_Ignorable_Code_Point}\p{Cc}]*$/u.test(name)) return msg('Enter a name.');
  return name.trim().length > MAX_NAME_LENGTH
    ? msg('A name can have at most {most, plural, one {# character} other {# characters}}.', {
        most: MAX_NAME_LENGTH,
      })
    : null;
}

/** Why some text is not an email address, or null. */
export function emailFault(email: string): Message | null {
  if (email.trim() === '') return msg('Enter an email address.');
  const isShaped = email.length <= 254 && /^[^\s@,;<>]+@[^\s@,;<>.]+(?:\.[^\s@,;<>.]+)+$/.test(email.trim());
  return isShaped ? null : msg('That is not an email address. It should look like name@example.com.');
}

/** Why a password cannot be used, or null. */
export function passwordFault(password: string): Message | null {
  return password === '' ? msg('Enter a password.') : null;
}

/** Whether any field of a form is at fault. */
export function hasFaults(faults: FieldFaults): boolean {
  return Object.values(faults).some(Boolean);
}

function folded(text: string): string {
  const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(/\s+/g, ' ');
  return visible.trim().normalize('NFKC').toLowerCase();
}
