import { MAX_ARMIES } from '../../../logic/games/risk/board';
import { shortCount } from '../../../logic/games/risk/colours';
import type { Territory } from '../../../logic/games/risk/map/types';
import type { Placement, Route } from '../../../logic/games/risk/types';
import { t } from '../../../platform/language';
import { playSound } from '../../../platform/sound';
import type { Motion } from '../../effects/motion';
import { SANS } from '../../stage/palette';
import { emblem } from './badge';
import type { MapTable } from './map-table';

const MOST_MARCHERS = 5;
const MOST_TALLIES = 12;

/** A badge jumps to a new count. */
export async function recount(
  table: MapTable,
  motion: Motion,
  territory: Territory,
  change: number,
): Promise<void> {
  const { badges, scale } = table.garrisons;
  const badge = badges[territory];
  badge.show(badge.colour, Math.min(badge.armies + change, MAX_ARMIES));
  if (motion.reduced) return motion.wait(160);
  await motion.tween({
    targets: badge.sprite.setScale(1.45 * scale),
    scale,
    duration: 200,
    ease: 'Back.easeOut',
  });
}

/** A gain or a loss floats up from a territory. */
export async function tally(
  table: MapTable,
  motion: Motion,
  territory: Territory,
  change: number,
): Promise<void> {
  if (change === 0) return;
  const { x, y } = table.stageOf(territory);
  const style = {
    font: `900 20px ${SANS}`,
    color: change > 0 ? '#fff' : '#ffd35c',
    stroke: '#12242c',
    strokeThickness: 4,
    resolution: table.baker.density,
  };
  const text = `${change > 0 ? '+' : '−'}${t(shortCount(Math.abs(change)))}`;
  const figure = table.baker.scene.make.text({ x, y: y - 20, text, style }, false).setOrigin(0.5);
  table.front.add(figure);
  await motion.tween({
    targets: figure,
    y: y - (motion.reduced ? 20 : 40),
    alpha: { value: 0, ease: 'Quart.easeIn' },
    duration: 380,
  });
  figure.destroy();
}

/** New armies arrive. */
export async function reinforce(
  table: MapTable,
  motion: Motion,
  placements: readonly Placement[],
): Promise<void> {
  playSound('drop', 1.25);
  await Promise.all(
    placements.flatMap(({ territory, armies }) => [
      recount(table, motion, territory, armies),
      ...(placements.length > MOST_TALLIES ? [] : [tally(table, motion, territory, armies)]),
    ]),
  );
}

/** Armies leave one territory in file, and arrive at another. */
export async function march(table: MapTable, motion: Motion, route: Route, armies: number): Promise<void> {
  if (armies === 0) return;
  const { badges, scale } = table.garrisons;
  const { colour } = badges[route.from];
  badges[route.from].show(colour, badges[route.from].armies - armies);
  playSound('march');
  const marchers = motion.reduced ? 0 : Math.min(armies, MOST_MARCHERS);
  await Promise.all(
    Array.from({ length: marchers }, async (_, rank) => {
      if (rank > 0) await motion.wait(45 * rank);
      const marcher = table.baker
        .sprite(emblem(colour), 0, 0)
        .setScale(0.6 * scale)
        .copyPosition(table.stageOf(route.from));
      table.ground.add(marcher);
      await motion.over(300, (progress) => {
        const curves = table.curvesOf(route);
        const leg = Math.min(Math.floor(progress * curves.length), curves.length - 1);
        marcher.copyPosition(curves[leg].getPoint(progress * curves.length - leg));
      });
      marcher.destroy();
    }),
  );
  badges[route.to].show(colour, badges[route.to].armies);
  await recount(table, motion, route.to, armies);
}
