import type { Land } from '../../logic/risk/land/types';
import type { RiskMap } from '../../logic/risk/map/types';
import type { Painter } from '../menu/picture';
import { Studio, type Drawing } from '../studio';
import { Atlas } from './atlas';
import { DiceTray, TRAY_SIZE } from './dice-tray';
import { paintLand } from './land-art';

const ROLL = { attack: [6, 5, 2], defence: [4, 3], seats: [0, 1] };
const OWNER_OF_CONTINENT = [1, 2, 0, 2, 3, 4];

/** The menu's picture: the world, and a throw of the dice. */
export function pictureOf(map: RiskMap, land: Land): Painter {
  const atlas = new Atlas(map, { ...land, titles: [] });
  const looks = map.territories.map(({ continent }) => ({
    owner: OWNER_OF_CONTINENT[continent],
    mode: 'plain' as const,
  }));
  return (scene, box, ratio) => {
    const scale = 0.98 * Math.min(box.width / land.width, box.height / land.height);
    const world: Drawing = {
      name: 'world',
      width: land.width * scale,
      height: land.height * scale,
      paint(pen) {
        pen.scale(scale, scale);
        paintLand({ pen, pixel: 0.5 / scale }, atlas, looks);
      },
    };
    const studio = new Studio(scene, ratio);
    const sprite = scene.add.existing(studio.sprite(world, box.x + box.width / 2, box.y + box.height / 2));
    const tray = new DiceTray(studio);
    const size = (0.3 * box.height) / TRAY_SIZE.height;
    tray.layer.setScale(size).setPosition(box.x + 0.62 * TRAY_SIZE.width * size, box.y + 0.8 * box.height);
    tray.show(ROLL);
    return {
      play: (motion) => tray.throw(motion.hastened(0.6), ROLL),
      destroy() {
        sprite.destroy();
        tray.layer.destroy();
        studio.destroy();
      },
    };
  };
}
