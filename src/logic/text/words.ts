import { msg, type Message } from './message';

const LONGEST_QUOTE = 60;

/** A number as prose has it: a word below ten, digits from there on. */
export function inWords(count: number): Message {
  return msg(
    '{count, plural, =0 {no} =1 {one} =2 {two} =3 {three} =4 {four} =5 {five} =6 {six} =7 {seven} =8 {eight} =9 {nine} other {#}}',
    { count },
  );
}

/** A length of time as a clock shows it: `4:07`, or `1:04:07`. */
export function clockTime(milliseconds: number, withHours = milliseconds >= 3_600_000): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(
    withHours ? 0 : 1,
  );
  return parts.map((part, place) => String(part).padStart(place > 0 ? 2 : 1, '0')).join(':');
}

/** A place in an order: `1st`, `12th`, `22nd`. */
export function ordinal(place: number): Message {
  return msg('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });
}

/** A file's own text, made short and safe enough to print in a message. */
export function quoted(text: string): Message {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return msg('“{text}”', { text: shown.replace(/\p{Cc}/gu, ' ') });
}

/** Text without the invisible controls that would change the direction of whatever is written after it. */
export function withoutBidiControls(text: string): string {
  return text.replace(/[\u202A-\u202E\u2066-\u2069]/g, '');
}
