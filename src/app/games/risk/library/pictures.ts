import { accept, refuse, type Result } from '../../../../logic/result';
import {
  MAP_LIMITS,
  type PictureLabel,
  type PictureRole,
  type Pictures,
} from '../../../../logic/games/risk/map/types';
import { PICTURE } from '../../../../logic/games/risk/map/keys';
import { randomId } from '../../../../platform/entropy';
import { readBytes } from '../../../../platform/files';
import { measurePicture } from '../../../../platform/games/risk/pictures';
import { store } from '../../../../platform/storage/storage';

export type PictureFiles = Partial<Record<PictureRole, Blob>>;

/** A picture that has been checked, and is not stored yet. */
export interface NewPicture extends PictureLabel {
  readonly bytes: Uint8Array;
}

export function isPicture({ name, type }: File): boolean {
  return type.startsWith('image/') || /\.(?:bmp|png|gif|jpe?g|webp)$/i.test(name);
}

export async function readPicture(file: File): Promise<Result<NewPicture>> {
  const bytes = await readBytes(file, MAP_LIMITS.pictureBytes);
  if (!bytes.ok) return bytes;
  // Without its type, as it will be stored: an SVG then fails here, and not later.
  const content = new Blob([bytes.value]);
  const size = await measurePicture(content);
  if (size === null) return refuse('It is not a picture that can be read. Use BMP, PNG, GIF or JPEG.');
  if (size.width * size.height > MAP_LIMITS.pixels)
    return refuse(
      `At ${size.width} × ${size.height}, it is larger than the limit of ${MAP_LIMITS.pixels / 1e6} megapixels.`,
    );
  const bitmap = await createImageBitmap(content).catch(() => null);
  if (bitmap === null) return refuse('It is damaged, or cut short.');
  bitmap.close();
  return accept({ id: randomId(), name: file.name, ...size, bytes: bytes.value });
}

export async function keepPicture({ bytes, ...label }: NewPicture): Promise<PictureLabel> {
  await store.set(PICTURE + label.id, bytes);
  return label;
}

/** Undefined if the picture is gone. */
export async function loadPicture(label: PictureLabel | undefined): Promise<Blob | undefined> {
  const bytes = label && (await store.get(PICTURE + label.id).catch(() => null));
  return bytes instanceof Uint8Array ? new Blob([bytes.slice()]) : undefined;
}

export async function loadPictures({ backdrop, regions }: Pictures): Promise<PictureFiles> {
  return { backdrop: await loadPicture(backdrop), regions: await loadPicture(regions) };
}
