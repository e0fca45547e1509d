import { accept, refuse, type Result } from '../../../result';
import { msg } from '../../../text/message';
import { coloured, colourOf } from '../colours';
import { bonusIn } from '../map/conquest-format';
import { nameKey } from '../map/resolve';
import { MAP_LIMITS, type ContinentEntry } from '../map/types';
import { placeOf, revised, unusedName, type Draft, type NumberedName } from './draft';
import { namingFault } from './territories';

const USUAL_BONUS = 2;

/** Adds a continent, last in the list. It gets a name that is not in use. */
export function addContinent(draft: Draft, numbered: NumberedName): Result<Draft> {
  const { continents, territories } = draft.document;
  if (continents.length >= MAP_LIMITS.territories)
    return refuse(
      msg('A map may have at most {limit, number, ::group-off} continents.', {
        limit: MAP_LIMITS.territories,
      }),
    );
  const mentioned = [
    ...continents.map((entry) => entry.name),
    ...territories.map(({ continent }) => continent),
  ];
  const added = {
    name: unusedName(numbered, mentioned, continents.length + 1),
    bonus: USUAL_BONUS,
  };
  const fault = namingFault('continent', continents, continents.length, added.name);
  return fault === null ? accept(withContinents(draft, [...continents, added])) : refuse(fault);
}

/** Renames a continent. Its territories stay in it. */
export function renameContinent(draft: Draft, continent: number, name: string): Result<Draft> {
  const { continents, territories } = draft.document;
  const fault = namingFault('continent', continents, continent, name);
  if (fault !== null) return refuse(fault);
  const old = continents[continent].name;
  const isMeant = placeOf(continents, old) === continent;
  const moved = territories.map((entry) =>
    isMeant && nameKey(entry.continent) === nameKey(old) ? { ...entry, continent: name } : entry,
  );
  return accept(changeContinent(revised(draft, { territories: moved }), continent, { name }));
}

/** Sets a continent's bonus from typed text. */
export function setBonus(draft: Draft, continent: number, text: string): Result<Draft> {
  const bonus = bonusIn(text);
  if (bonus === null) return refuse(msg('A bonus is a whole number of at most nine digits.'));
  return accept(changeContinent(draft, continent, { bonus }));
}

/** Deletes a continent. Its territories stay, and are at fault until they are given another. */
export function deleteContinent(draft: Draft, continent: number): Draft {
  return withContinents(draft, draft.document.continents.toSpliced(continent, 1));
}

/** The draft with a continent added or deleted. The others keep their colours, and a new one gets the first that is free. */
export function withContinents(draft: Draft, continents: readonly ContinentEntry[]): Draft {
  const { document } = draft;
  const held = new Map(document.continents.map((entry, place) => [entry, colourOf(document, place)]));
  const taken = new Set(held.values());
  let free = 0;
  while (taken.has(free)) free++;
  const colours = continents.map((entry) => held.get(entry) ?? free);
  return revised(draft, { continents: coloured(continents, colours) });
}

function changeContinent(draft: Draft, continent: number, fields: Partial<ContinentEntry>): Draft {
  const { continents } = draft.document;
  return revised(draft, { continents: continents.with(continent, { ...continents[continent], ...fields }) });
}
