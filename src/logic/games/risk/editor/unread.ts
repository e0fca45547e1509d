import { accept, refuse, type Result } from '../../../result';
import { continentOn, territoryOn } from '../map/conquest-format';
import { describeUnreadLine } from '../map/unread-line';
import { inserted } from '../map/write-map';
import { withContinents } from './continents';
import { revised, type Draft } from './draft';
import { withLayoutApplied } from './territories';

/** Reads a corrected line into the map, in place of one that could not be read. */
export function mendLine(draft: Draft, place: number, text: string): Result<Draft> {
  const { code, line } = draft.document.unread[place];
  const entry = (code === 'bad-continent-line' ? continentOn : territoryOn)(text, line);
  if ('code' in entry) return refuse(describeUnreadLine(entry));
  const rest = dropLine('bonus' in entry ? draft : withLayoutApplied(draft), place);
  const { continents, territories } = rest.document;
  return accept(
    'bonus' in entry
      ? withContinents(rest, inserted(continents, [entry]))
      : revised(rest, { territories: inserted(territories, [entry]) }),
  );
}

/** Gives up a line that could not be read. */
export function dropLine(draft: Draft, place: number): Draft {
  return revised(draft, { unread: draft.document.unread.toSpliced(place, 1) });
}
