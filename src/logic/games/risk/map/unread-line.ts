import { msg, type Message } from '../../../text/message';
import { quoted } from '../../../text/words';
import { someOf } from './faults';
import { numberIn } from './sections';
import type { UnreadLine } from './types';

/** Why a line could not be read. */
export function describeUnreadLine(line: UnreadLine): Message {
  if (line.code === 'unknown-neighbour') return describeBorders(line);
  if (line.code === 'duplicate-territory') return describeTakenNumber(line);
  const text = quoted(line.text);
  const isContinent = line.code === 'bad-continent-line';
  if (line.format === 'domination')
    return isContinent
      ? msg('{text} should be a name and a whole number.', { text })
      : msg('{text} should be id, name, continent, x and y.', { text });
  return isContinent
    ? msg('{text} should be a name, “=” and a whole number.', { text })
    : msg('{text} should be name, x, y, continent and then neighbours.', { text });
}

// A draft from an earlier version has only the line's text, here and below.
function describeBorders({ text, unknownNumbers, country }: UnreadLine): Message {
  if (unknownNumbers === undefined)
    return msg('{text} has a number that no country has.', { text: quoted(text) });
  const numbers = someOf(unknownNumbers.split(' '));
  return country === undefined
    ? msg('No country has the number {numbers}.', { numbers })
    : msg('No country has the number {numbers}, which {country} borders.', {
        numbers,
        country: quoted(country),
      });
}

function describeTakenNumber({ text, country }: UnreadLine): Message {
  const [id, name] = text.split(/\s+/);
  return msg('{country} has the number {id}, which is taken.', {
    country: quoted(country ?? name ?? text),
    id: String(numberIn(id)),
  });
}
