import { choices } from '../../../logic/games/risk/controls';
import type { Marks } from '../../../scenes/games/risk/map-table';
import type { RiskControls } from '../../../ui/games/risk/controls';

/** What the map should show on top of the position. */
export function marksOf({ shown, selection, inspected, hinted, story }: RiskControls): Marks {
  const { view } = shown.value;
  const { from, to } = selection.value;
  if (inspected.value !== null) {
    return {
      lit: view.map.territories[inspected.value].neighbours,
      from: inspected.value,
      to: null,
      roll: null,
    };
  }
  const hint = hinted.value?.move;
  if (hint?.type === 'place') {
    const lit = hint.placements.map(({ territory }) => territory);
    return { lit, from: lit[0], to: null, roll: null };
  }
  const last = story.value.eventLog.current.events.findLast((event) => event.type === 'fought');
  const dice =
    last?.from === from && last.to === to && view.phase.name !== 'defend'
      ? last.fight.rolls.at(-1)
      : undefined;
  const roll = last && dice ? { ...dice, seats: [last.seat, last.defender] } : null;
  return { lit: choices(view, selection.value), from, to, roll };
}
