import type { Ground } from '../../../../logic/games/risk/land/ground';
import { outlinesOf } from '../../../../logic/games/risk/land/outlines';
import type { Land } from '../../../../logic/games/risk/land/types';
import type { PictureLabel, Pictures } from '../../../../logic/games/risk/map/types';
import { decodePicture } from '../../../../platform/games/risk/pictures';
import type { Backdrop } from '../../../../scenes/games/risk/editor/plan-art';
import { loadPicture, loadPictures } from '../library/pictures';
import { askOnce } from '../open-worker';

/** A stored picture, ready to be drawn. Null if there is none, or it is damaged. */
export async function loadBackdrop(label: PictureLabel | undefined): Promise<Backdrop | null> {
  const file = await loadPicture(label);
  const decoded = file && (await decodePicture(file, true).catch(() => undefined));
  return label && decoded ? { image: decoded.pen.canvas, width: label.width, height: label.height } : null;
}

/** Where some stored pictures have land. Null if that cannot be found, which costs the editor only its islands. */
export async function loadGround(pictures: Pictures): Promise<Ground | null> {
  const files = await loadPictures(pictures);
  return askOnce((remote) => remote.ground(files)).catch(() => null);
}

/** Land as a Conquest picture, white within black lines, so that an edited built-in map keeps its shapes. */
export async function pictureOf(land: Land, name: string): Promise<File> {
  const canvas = new OffscreenCanvas(land.width, land.height);
  const pen = canvas.getContext('2d');
  if (pen === null) throw new Error('The browser has no canvas to spare.');
  const shapes = outlinesOf(land).map(
    (rings) => new Path2D(rings.map((ring) => `M${ring.map(({ x, y }) => `${x} ${y}`).join(' ')}z`).join('')),
  );
  Object.assign(pen, { fillStyle: '#2a5872' }).fillRect(0, 0, land.width, land.height);
  Object.assign(pen, { fillStyle: '#fff', lineWidth: 1.5, lineJoin: 'round' });
  for (const shape of shapes) pen.fill(shape);
  for (const shape of shapes) pen.stroke(shape);
  return new File([await canvas.convertToBlob()], `${name}.png`);
}
