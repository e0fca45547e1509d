import { IntlMessageFormat } from 'intl-messageformat';
import { ENGLISH, Translator, type Catalogue } from './translator';

type Element = ReturnType<IntlMessageFormat['getAst']>[number];

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ';

/** English with an accent on every letter, so that any text that is not a message stands out. */
export const pseudoCatalogue: Catalogue = (_, english) =>
  new IntlMessageFormat(english).getAst().map(accented);

/** Writes the pseudo-language. `Intl` does not know it, so a list's `and` or `or` gets its accents here. */
export class PseudoTranslator extends Translator {
  constructor() {
    super(ENGLISH.locale, pseudoCatalogue);
  }

  protected override separator(text: string): string {
    return withAccents(text);
  }
}

/** Plain text as the pseudo-language writes it. */
export function withAccents(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)]);
}

function accented(element: Element): Element {
  if ('children' in element) return { ...element, children: element.children.map(accented) };
  if (!('options' in element))
    return isText(element) ? { ...element, value: withAccents(element.value) } : element;
  const options = Object.entries(element.options).map(
    ([name, option]) => [name, { value: option.value.map(accented) }] as const,
  );
  return { ...element, options: Object.fromEntries(options) };
}

// The library exports no name for the kind of element that is plain text.
const TEXT = new IntlMessageFormat('text').getAst()[0].type;

function isText(element: Element): element is Extract<Element, { value: string }> {
  return element.type === TEXT;
}
