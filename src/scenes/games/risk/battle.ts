import { SEAT_STYLES } from '../../../logic/games/risk/colours';
import { pairsWon } from '../../../logic/games/risk/dice';
import type { Territory } from '../../../logic/games/risk/map/types';
import type { EventOf, Roll, Route } from '../../../logic/games/risk/types';
import { playSound } from '../../../platform/sound';
import type { Motion } from '../../effects/motion';
import { burst, SPARK } from '../../effects/particles';
import { march, recount, tally } from './army-animations';
import type { MapTable } from './map-table';

/** Shows the last rolls of a battle. What the earlier ones cost is taken off first, at once. */
export async function battle(
  table: MapTable,
  motion: Motion,
  event: EventOf<'fought'>,
  rollsShown: number,
): Promise<void> {
  const { attackerLost, defenderLost } = event.fight;
  const rolls = event.fight.rolls.slice(-rollsShown);
  const [attackerLast, defenderLast] = lossesOf(rolls);
  table.point(event);
  await suffer(table, motion, event, [attackerLost - attackerLast, defenderLost - defenderLast]);
  for (const [index, roll] of rolls.entries()) {
    const pace = index < rolls.length - 1 ? motion.hastened(2) : motion;
    playSound('dice', Math.min(pace.speed, 1.4));
    await table.tray.throw(pace, {
      ...roll,
      colours: [table.colours[event.seat], table.colours[event.defender]],
    });
    await suffer(table, pace, event, lossesOf([roll]));
  }
}

/** The conqueror's colour sweeps in, with the first of their armies. */
export async function conquer(table: MapTable, motion: Motion, event: EventOf<'conquered'>): Promise<void> {
  playSound('conquer');
  await Promise.all([sweep(table, motion, event, event.seat), march(table, motion, event, event.armies)]);
}

/** A territory takes a player's colour with no battle on show: it is claimed, or is taken from the fog. */
export async function settle(
  table: MapTable,
  motion: Motion,
  territory: Territory,
  seat: number,
): Promise<void> {
  playSound('drop', 1.25);
  table.garrisons.badges[territory].show(table.colours[seat], 0);
  await Promise.all([
    sweep(table, motion, { from: territory, to: territory }, seat),
    recount(table, motion, territory, 1),
  ]);
}

/** The Cheater takes all its neighbours at once. */
export async function overrun(
  table: MapTable,
  motion: Motion,
  { seat, routes }: EventOf<'overran'>,
): Promise<void> {
  playSound('conquer', 0.8);
  await Promise.all(
    routes.map(async (route) => {
      await sweep(table, motion, route, seat);
      table.garrisons.badges[route.to].show(table.colours[seat], 0);
      await recount(table, motion, route.to, 1);
    }),
  );
}

function sweep(table: MapTable, motion: Motion, { from, to }: Route, owner: number): Promise<void> {
  const source = table.panZoom.toLand(
    (from === to ? null : table.curvesOf({ from, to }).at(-1)?.getStartPoint()) ?? table.stageOf(from),
  );
  return table.lens === 'owner'
    ? table.terrain.sweep(motion, to, SEAT_STYLES[table.colours[owner]].land, source)
    : Promise.resolve();
}

function lossesOf(rolls: readonly Roll[]): [attacker: number, defender: number] {
  const pairs = rolls.flatMap(pairsWon);
  return [pairs.filter((won) => !won).length, pairs.filter(Boolean).length];
}

async function suffer(
  table: MapTable,
  motion: Motion,
  { from, to }: Route,
  losses: readonly number[],
): Promise<void> {
  await Promise.all(
    [from, to].flatMap((territory, side) => {
      if (losses[side] === 0) return [];
      burst(table, motion, SPARK, table.stageOf(territory), {
        count: 12,
        size: [0.5, 0.1],
        speed: { min: 40, max: 130 },
        lifespan: 380,
      });
      return [
        recount(table, motion, territory, -losses[side]),
        tally(table, motion, territory, -losses[side]),
      ];
    }),
  );
}
