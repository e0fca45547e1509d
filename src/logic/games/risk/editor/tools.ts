import { accept, refuse, type Result } from '../../../result';
import type { Point } from '../land/types';
import { quoted } from '../../../text/words';
import { setBorder, wayBetween } from './borders';
import { addContinent } from './continents';
import type { Draft } from './draft';
import { addTerritory, changeTerritory, moveTerritory } from './territories';

/** What a tap on the map does. `move` lasts for one tap. */
export type Tool = 'select' | 'add' | 'border' | 'assign' | 'move';

/** What the editor has in hand. */
export interface Hand {
  readonly tool: Tool;
  readonly selected: number | null;
  /** The continent that new and assigned territories go to. */
  readonly continent: number;
  readonly oneWay: boolean;
}

/** What came of using a tool. */
export interface Stroke {
  readonly draft: Draft;
  readonly hand: Hand;
  /** What changed, in words. */
  readonly said?: string;
}

/** What the editor starts with. */
export const EMPTY_HAND: Hand = { tool: 'select', selected: null, continent: 0, oneWay: false };

/** A hand that holds nothing that the draft no longer has. */
export function fitted(hand: Hand, { document }: Draft): Hand {
  const selected =
    hand.selected !== null && hand.selected < document.territories.length ? hand.selected : null;
  const continent = Math.max(Math.min(hand.continent, document.continents.length - 1), 0);
  return {
    ...hand,
    selected,
    continent,
    tool: hand.tool === 'move' && selected === null ? 'select' : hand.tool,
  };
}

/** The hand with another tool. A border starts from the next tap, and not from whatever was selected. */
export function withTool(hand: Hand, tool: Tool): Hand {
  return { ...hand, tool, selected: tool === 'border' ? null : hand.selected };
}

/** A tap at a point, which may be on a territory. */
export function tap(draft: Draft, hand: Hand, point: Point, territory: number | null): Result<Stroke> {
  const { tool, selected } = hand;
  if (tool === 'move' && selected !== null)
    return drop(draft, { ...hand, tool: 'select' }, selected, point, null);
  if (territory === null)
    return tool === 'add' ? add(draft, hand, point) : accept({ draft, hand: { ...hand, selected: null } });
  if (tool === 'assign') return assign(draft, hand, territory);
  if (tool === 'border' && selected !== null) return join(draft, hand, selected, territory);
  return accept({ draft, hand: { ...hand, selected: territory } });
}

/** A drag from a territory that ends at a point, which may be on another. */
export function drop(
  draft: Draft,
  hand: Hand,
  from: number,
  point: Point,
  onto: number | null,
): Result<Stroke> {
  if (hand.tool === 'border') return join(draft, hand, from, onto ?? from);
  const said = `${nameOf(draft, from)} was moved.`;
  return accept({ draft: moveTerritory(draft, from, point), hand: { ...hand, selected: from }, said });
}

/** Adds a territory to the continent in hand, making one if the map has none. */
export function add(draft: Draft, hand: Hand, point: Point): Result<Stroke> {
  const housed = draft.document.continents.length > 0 ? accept(draft) : addContinent(draft);
  if (!housed.ok) return housed;
  const added = addTerritory(housed.value, point, housed.value.document.continents[hand.continent].name);
  if (!added.ok) return added;
  const selected = draft.document.territories.length;
  return accept({
    draft: added.value,
    hand: { ...hand, selected },
    said: `${nameOf(added.value, selected)} was added.`,
  });
}

/** What the tool in hand is waiting for. */
export function promptOf(draft: Draft, { tool, selected }: Hand): string {
  const name = selected === null ? null : nameOf(draft, selected);
  return {
    select:
      draft.document.territories.length === 0
        ? 'Choose Add, then tap the map.'
        : 'Tap a territory to edit it, or drag it.',
    add: 'Tap the map to add a territory.',
    border: name
      ? `Tap a neighbour for ${name}, or one to part from it.`
      : 'Tap two territories to join or part them.',
    assign: 'Tap territories to put them in this continent.',
    move: `Tap where ${name} should go.`,
  }[tool];
}

function assign(draft: Draft, hand: Hand, territory: number): Result<Stroke> {
  const continent = draft.document.continents.at(hand.continent)?.name;
  if (continent === undefined) return refuse('There is no continent yet. Add one first.');
  const said = `${nameOf(draft, territory)} is in ${quoted(continent)}.`;
  return accept({
    draft: changeTerritory(draft, territory, { continent }),
    hand: { ...hand, selected: territory },
    said,
  });
}

function join(draft: Draft, hand: Hand, from: number, to: number): Result<Stroke> {
  const emptied = { ...hand, selected: null };
  if (from === to) return accept({ draft, hand: emptied });
  const wanted = hand.oneWay ? 'out' : 'both';
  const way = wayBetween(draft, from, to) === wanted ? 'none' : wanted;
  const joined = setBorder(draft, from, to, way);
  const verb = { both: 'now borders', out: 'now leads one way to', none: 'no longer borders' }[way];
  const said = `${nameOf(draft, from)} ${verb} ${nameOf(draft, to)}.`;
  return joined.ok ? accept({ draft: joined.value, hand: emptied, said }) : joined;
}

function nameOf({ document }: Draft, territory: number): string {
  return quoted(document.territories[territory].name);
}
