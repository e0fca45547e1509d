import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Draft } from '../../../../logic/games/risk/editor/draft';
import { outlinesOf } from '../../../../logic/games/risk/land/outlines';
import type { Land } from '../../../../logic/games/risk/land/types';
import type { PictureLabel } from '../../../../logic/games/risk/map/types';
import { decodePicture, newCanvas } from '../../../../platform/games/risk/pictures';
import type { Backdrop } from '../../../../scenes/games/risk/editor/diagram-art';
import { loadPicture, loadPictures } from '../library/pictures';
import { askMapWorker } from '../open-worker';

/** The draft's picture, ready to be drawn. Null if there is none, or it is damaged. */
export function backdropOf(draft: ReadonlySignal<Draft>): ReadonlySignal<Backdrop | null> {
  const backdrop = signal<Backdrop | null>(null);
  const picture = computed(() => draft.value.pictures.backdrop ?? draft.value.pictures.regions);
  const load = async (label: PictureLabel | undefined): Promise<void> => {
    const file = await loadPicture(label);
    const decoded = file && (await decodePicture(file, true).catch(() => undefined));
    if (label !== picture.peek()) return;
    const shown = label && decoded && { image: decoded.pen.canvas, width: label.width, height: label.height };
    backdrop.value = shown ?? null;
    if (!shown) return;
    const files = await loadPictures(draft.peek().pictures);
    // If the picture's land cannot be found, that costs the editor only its islands.
    const ground = await askMapWorker((remote) => remote.ground(files)).catch(() => null);
    if (ground && label === picture.peek()) backdrop.value = { ...shown, ground };
  };
  picture.subscribe((label) => void load(label));
  return backdrop;
}

/** Land as a Conquest picture, white within black lines, so that an edited built-in map keeps its shapes. */
export async function pictureOf(land: Land, name: string): Promise<File> {
  const pen = newCanvas(land.width, land.height);
  const shapes = outlinesOf(land).map(
    (rings) => new Path2D(rings.map((ring) => `M${ring.map(({ x, y }) => `${x} ${y}`).join(' ')}z`).join('')),
  );
  Object.assign(pen, { fillStyle: '#2a5872' }).fillRect(0, 0, land.width, land.height);
  Object.assign(pen, { fillStyle: '#fff', lineWidth: 1.5, lineJoin: 'round' });
  for (const shape of shapes) pen.fill(shape);
  for (const shape of shapes) pen.stroke(shape);
  return new File([await pen.canvas.convertToBlob()], `${name}.png`);
}
