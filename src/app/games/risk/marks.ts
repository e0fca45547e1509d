import { EventLog } from '../../../logic/games/risk/event-log';
import { choices } from '../../../logic/games/risk/selection';
import type { Risk } from '../../../logic/games/risk/types';
import type { Marks } from '../../../scenes/games/risk/map-table';
import type { PlayControls } from '../../../ui/table/play-controls';

/** What the map should show on top of the position. */
export function marksOf(
  { shown, selection, hints }: PlayControls<Risk>,
  eventLog: EventLog,
): Omit<Marks, 'lens' | 'seat'> {
  const { view } = shown.value;
  const { inspected } = selection.value;
  const { from, to } = view.phase.name === 'defend' ? view.phase : selection.value;
  if (inspected !== null) {
    return {
      lit: view.map.territories[inspected].neighbours,
      from: inspected,
      to: null,
      roll: null,
    };
  }
  const hint = hints.hint.value?.move;
  if (hint?.type === 'place') {
    const lit = hint.placements.map(({ territory }) => territory);
    return { lit, from: lit[0], to: null, roll: null };
  }
  if (hint?.type === 'claim' || hint?.type === 'capital')
    return { lit: [hint.territory], from: hint.territory, to: null, roll: null };
  const last = eventLog.current.events.findLast((event) => event.type === 'fought');
  const dice =
    last?.from === from && last.to === to && view.phase.name !== 'defend'
      ? last.fight.rolls.at(-1)
      : undefined;
  const roll =
    last && dice ? { ...dice, colours: [view.colours[last.seat], view.colours[last.defender]] } : null;
  return { lit: choices(view, selection.value), from, to, roll };
}
