import { IntlMessageFormat } from 'intl-messageformat';
import type { Join, Message, Value, Values } from './message';

/** A message's translation: ICU text, or the same already parsed. */
export type Pattern = ConstructorParameters<typeof IntlMessageFormat>[0];

/** A language's translations, by `catalogueKey`. Where it has none, the English is shown. */
export type Catalogue = (key: string, english: string) => Pattern | undefined;

/** What stands for each tag in a message that has some, such as `<b>`. */
export type Tags<T> = Readonly<Record<string, (children: (string | T)[]) => T>>;

/** A message's key in a catalogue. */
export function catalogueKey(icu: string, context?: string): string {
  return context === undefined ? icu : `${icu} @${context}`;
}

/** Puts messages into one language. */
export class Translator {
  private readonly formats = new Map<string, IntlMessageFormat>();
  private readonly lists = new Map<Join, Intl.ListFormat>();

  constructor(
    readonly locale: string,
    private readonly catalogue: Catalogue = () => undefined,
  ) {}

  text(message: Value): string {
    if (typeof message !== 'object') return String(message);
    if ('verbatim' in message) return message.verbatim;
    if ('list' in message) return this.joined(message.list, message.join);
    if ('icu' in message) return this.parts(message.icu, message.values, message.context).join('');
    const pattern = this.catalogue(catalogueKey(message.term, message.context), escaped(message.term));
    return pattern === undefined
      ? message.term
      : String(new IntlMessageFormat(pattern, this.locale).format());
  }

  /** The pieces of a message, with whatever `tags` makes of each tag in its place. */
  parts<T = string>(icu: string, values: Values = {}, context?: string, tags?: Tags<T>): (string | T)[] {
    const key = catalogueKey(icu, context);
    const format =
      this.formats.get(key) ?? new IntlMessageFormat(this.catalogue(key, icu) ?? icu, this.locale);
    this.formats.set(key, format);
    const filled: Record<string, string | number> = {};
    for (const [name, value] of Object.entries(values)) {
      filled[name] = typeof value === 'object' ? this.text(value) : value;
      filled[`${name}_id`] = idOf(value);
    }
    return format.formatToParts<T>({ ...filled, ...tags }).map(({ value }) => value);
  }

  /** What goes between a list's items, given what `Intl` puts there. */
  protected separator(text: string): string {
    return text;
  }

  private joined(items: readonly Value[], join: Join): string {
    const texts = items.map((item) => this.text(item)).filter((text) => text !== '');
    if (join === 'sentences') return texts.join(' ');
    if (join === 'dots') return texts.join(' · ');
    const list = this.lists.get(join) ?? new Intl.ListFormat(this.locale, LIST_STYLES[join]);
    this.lists.set(join, list);
    return list
      .formatToParts(texts)
      .map(({ type, value }) => (type === 'literal' ? this.separator(value) : value))
      .join('');
  }
}

/** Parlour's own language, which is also the command line's. */
export const ENGLISH = new Translator('en-GB');

/** A message in English. */
export function english(message: Message): string {
  return ENGLISH.text(message);
}

const LIST_STYLES = {
  and: { type: 'conjunction' },
  or: { type: 'disjunction' },
  commas: { type: 'unit', style: 'short' },
} as const;

// A sentence may have to agree with the word in a placeholder, so it can select on that word's English.
function idOf(value: Value): string {
  return typeof value === 'object' && 'icu' in value ? value.icu.toLowerCase().replace(/\W+/g, '_') : 'other';
}

function escaped(text: string): string {
  return text.replaceAll("'", "''").replace(/[{}<>]+/g, "'$&'");
}
