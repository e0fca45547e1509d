import type { Point } from '../land/types';
import { headerValue, nameKey } from './resolve';
import type { Header, PictureLabel, PictureRole, Pictures } from './types';

const KEYS = { backdrop: ['image', 'pic'], regions: ['map'] } as const;

/** A map's pictures, as a list. */
export function labelsOf({ backdrop, regions }: Pictures): PictureLabel[] {
  return [backdrop, regions].filter((some) => some !== undefined);
}

/** The file name that a header gives for a picture, without its folder; empty if it gives none. */
export function pictureName(header: Header, role: PictureRole): string {
  const given = KEYS[role].map((key) => headerValue(header, key)).find(Boolean) ?? '';
  return given.replace(/^.*[\\/]/, '');
}

/** A header in which Conquest, which knows only `image`, finds the picture that Domination names with `pic`. */
export function withImageKey(header: Header): Header {
  const picture = headerValue(header, 'pic');
  const hasImage = header.some(([key]) => nameKey(key) === 'image');
  return hasImage || picture === '' ? header : [['image', picture], ...header];
}

/** Whether a picture is too small for a map: many of the points lie off it. */
export function isTooSmall({ width, height }: PictureLabel, points: readonly Point[]): boolean {
  return points.filter(({ x, y }) => x > width || y > height).length > points.length / 10;
}

/** A file's name without its extension. */
export function stemOf(file: string): string {
  return file.replace(/(?<=.)\.\w+$/, '');
}

/** Which of some pictures a map means: the one that it names, in any case or type, or else its namesake. */
export function matchPictures(header: Header, mapName: string, offered: readonly PictureLabel[]): Pictures {
  const named = (wanted: string): PictureLabel | undefined =>
    offered.find(({ name }) => nameKey(name) === nameKey(wanted)) ?? withStem(stemOf(wanted));
  const withStem = (stem: string): PictureLabel | undefined =>
    offered.find(({ name }) => nameKey(stemOf(name)) === nameKey(stem));
  const regions = named(pictureName(header, 'regions'));
  const backdrop = named(pictureName(header, 'backdrop')) ?? withStem(mapName);
  return { ...(backdrop && backdrop !== regions && { backdrop }), ...(regions && { regions }) };
}
