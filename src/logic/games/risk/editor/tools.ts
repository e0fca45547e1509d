import { accept, refuse, type Result } from '../../../result';
import { msg, type Message } from '../../../text/message';
import { quoted } from '../../../text/words';
import type { Point } from '../land/types';
import { setBorder, wayBetween } from './borders';
import { addContinent } from './continents';
import type { Draft, NewNames } from './draft';
import { addTerritory, changeTerritory, moveTerritory } from './territories';

/** What a tap on the map does. `move` lasts for one tap. */
export type Tool = 'select' | 'add' | 'border' | 'assign' | 'move';

/** The chosen tool, its options and the selected territory. */
export interface ToolState {
  readonly tool: Tool;
  readonly selected: number | null;
  /** The continent that new and assigned territories go to. */
  readonly continent: number;
  readonly oneWay: boolean;
}

/** What came of using a tool. */
export interface ToolResult {
  readonly draft: Draft;
  readonly tools: ToolState;
  /** What changed, in words. */
  readonly announcement?: Message;
}

/** What the editor starts with. */
export const INITIAL_TOOLS: ToolState = { tool: 'select', selected: null, continent: 0, oneWay: false };

/** Drops a selected territory or continent that was deleted. */
export function withinDraft(tools: ToolState, { document }: Draft): ToolState {
  const selected =
    tools.selected !== null && tools.selected < document.territories.length ? tools.selected : null;
  const continent = Math.max(Math.min(tools.continent, document.continents.length - 1), 0);
  return {
    ...tools,
    selected,
    continent,
    tool: tools.tool === 'move' && selected === null ? 'select' : tools.tool,
  };
}

/** Changes the tool. A border starts from the next tap, and not from whatever was selected. */
export function withTool(tools: ToolState, tool: Tool): ToolState {
  return { ...tools, tool, selected: tool === 'border' ? null : tools.selected };
}

/** A tap at a point, which may be on a territory. */
export function tap(
  draft: Draft,
  tools: ToolState,
  point: Point,
  territory: number | null,
  names: NewNames,
): Result<ToolResult> {
  const { tool, selected } = tools;
  if (tool === 'move' && selected !== null)
    return drop(draft, { ...tools, tool: 'select' }, selected, point, null);
  if (territory === null)
    return tool === 'add'
      ? add(draft, tools, point, names)
      : accept({ draft, tools: { ...tools, selected: null } });
  if (tool === 'assign') return assign(draft, tools, territory);
  if (tool === 'border' && selected !== null) return join(draft, tools, selected, territory);
  return accept({ draft, tools: { ...tools, selected: territory } });
}

/** A drag from a territory that ends at a point, which may be on another. */
export function drop(
  draft: Draft,
  tools: ToolState,
  from: number,
  point: Point,
  onto: number | null,
): Result<ToolResult> {
  if (tools.tool === 'border') return join(draft, tools, from, onto ?? from);
  const announcement = msg('{name} was moved.', { name: nameOf(draft, from) });
  return accept({
    draft: moveTerritory(draft, from, point),
    tools: { ...tools, selected: from },
    announcement,
  });
}

/** Adds a territory to the chosen continent, making one if the map has none. */
export function add(draft: Draft, tools: ToolState, point: Point, names: NewNames): Result<ToolResult> {
  const withContinent =
    draft.document.continents.length > 0 ? accept(draft) : addContinent(draft, names.continent);
  if (!withContinent.ok) return withContinent;
  const added = addTerritory(
    withContinent.value,
    point,
    withContinent.value.document.continents[tools.continent].name,
    names.territory,
  );
  if (!added.ok) return added;
  const selected = draft.document.territories.length;
  return accept({
    draft: added.value,
    tools: { ...tools, selected },
    announcement: msg('{name} was added.', { name: nameOf(added.value, selected) }),
  });
}

/** What the chosen tool is waiting for. */
export function promptOf(draft: Draft, { tool, selected }: ToolState): Message {
  if (tool === 'add') return msg('Tap the map to add a territory.');
  if (tool === 'assign') return msg('Tap territories to put them in this continent.');
  if (tool === 'select')
    return draft.document.territories.length === 0
      ? msg('Choose Add, then tap the map.')
      : msg('Tap a territory to edit it, or drag it.');
  if (selected === null) return msg('Tap two territories to join or part them.');
  const name = nameOf(draft, selected);
  return tool === 'move'
    ? msg('Tap where {name} should go.', { name })
    : msg('Tap a neighbour for {name}, or one to part from it.', { name });
}

function assign(draft: Draft, tools: ToolState, territory: number): Result<ToolResult> {
  const continent = draft.document.continents.at(tools.continent)?.name;
  if (continent === undefined) return refuse(msg('There is no continent yet. Add one first.'));
  const announcement = msg('{name} is in {continent}.', {
    name: nameOf(draft, territory),
    continent: quoted(continent),
  });
  return accept({
    draft: changeTerritory(draft, territory, { continent }),
    tools: { ...tools, selected: territory },
    announcement,
  });
}

function join(draft: Draft, tools: ToolState, from: number, to: number): Result<ToolResult> {
  const deselected = { ...tools, selected: null };
  if (from === to) return accept({ draft, tools: deselected });
  const wanted = tools.oneWay ? 'out' : 'both';
  const way = wayBetween(draft, from, to) === wanted ? 'none' : wanted;
  const joined = setBorder(draft, from, to, way);
  const ends = { from: nameOf(draft, from), to: nameOf(draft, to) };
  const announcement = {
    both: msg('{from} now borders {to}.', ends),
    out: msg('{from} now leads one way to {to}.', ends),
    none: msg('{from} no longer borders {to}.', ends),
  }[way];
  return joined.ok ? accept({ draft: joined.value, tools: deselected, announcement }) : joined;
}

function nameOf({ document }: Draft, territory: number): Message {
  return quoted(document.territories[territory].name);
}
