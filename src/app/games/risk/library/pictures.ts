import { PICTURE } from '../../../../logic/games/risk/map/keys';
import { MAP_LIMITS, type PictureLabel, type Pictures } from '../../../../logic/games/risk/map/types';
import { Failure } from '../../../../logic/result';
import { msg } from '../../../../logic/text/message';
import { randomId } from '../../../../platform/entropy';
import { readBytes } from '../../../../platform/files';
import { measurePicture } from '../../../../platform/games/risk/pictures';
import { store } from '../../../../platform/storage/storage';

export type PictureFiles = Partial<Record<keyof Pictures, Blob>>;

export function isPicture({ name, type }: File): boolean {
  return type.startsWith('image/') || /\.(?:bmp|png|gif|jpe?g|webp)$/i.test(name);
}

/** Rejects with a `Failure` if the file is no picture that can be used. */
export async function readPicture(file: File): Promise<{ label: PictureLabel; bytes: Uint8Array }> {
  const bytes = await readBytes(file, MAP_LIMITS.pictureBytes);
  if (!bytes.ok) throw new Failure(bytes.reason);
  // Without its type, as it will be stored: an SVG then fails here, and not later.
  const content = new Blob([bytes.value]);
  const size = await measurePicture(content);
  if (!size) throw new Failure(msg('It is not a picture that can be read. Use BMP, PNG, GIF or JPEG.'));
  if (size.width * size.height > MAP_LIMITS.pixels)
    throw new Failure(
      msg(
        'At {width, number, ::group-off} × {height, number, ::group-off}, it is larger than the limit of {limit, number} megapixels.',
        { ...size, limit: MAP_LIMITS.pixels / 1e6 },
      ),
    );
  const bitmap = await createImageBitmap(content).catch(() => null);
  if (bitmap === null) throw new Failure(msg('It is damaged, or cut short.'));
  bitmap.close();
  return { label: { id: randomId(), name: file.name, ...size }, bytes: bytes.value };
}

export function savePicture({ id }: PictureLabel, bytes: Uint8Array): Promise<void> {
  return store.set(PICTURE + id, bytes);
}

/** Undefined if the picture is gone. */
export async function loadPicture(label: PictureLabel | undefined): Promise<Blob | undefined> {
  const bytes = label && (await store.get(PICTURE + label.id).catch(() => null));
  return bytes instanceof Uint8Array ? new Blob([bytes.slice()]) : undefined;
}

export async function loadPictures({ backdrop, regions }: Pictures): Promise<PictureFiles> {
  return { backdrop: await loadPicture(backdrop), regions: await loadPicture(regions) };
}
