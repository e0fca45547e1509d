import { signal } from '@preact/signals';
import { msg, type Message, type Values } from '../logic/text/message';
import { ENGLISH } from '../logic/text/translator';

/** The tag that browsers and systems use for English with accents, which shows what is not translated. */
const PSEUDO_LANGUAGE = 'en-XA';

/** Whatever calls `t` while it renders is drawn again when this changes. */
export const translator = signal(ENGLISH);

/** Text for the screen, in the player's language: from a message, or from English in ICU syntax as `msg` takes it. */
export function t(message: Message): string;
export function t(icu: string, values?: Values, context?: string): string;
export function t(message: Message | string, values?: Values, context?: string): string {
  return translator.value.text(typeof message === 'string' ? msg(message, values, context) : message);
}

/** Takes up the browser's language, if Parlour has it. */
export async function loadLanguage(): Promise<void> {
  if (navigator.language !== PSEUDO_LANGUAGE) return;
  const { PseudoTranslator } = await import('../logic/text/pseudo');
  translator.value = new PseudoTranslator();
  document.documentElement.lang = PSEUDO_LANGUAGE;
}
