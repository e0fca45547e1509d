import type { Pixels } from '../../../logic/games/risk/land/pixels';
import type { Size } from '../../../logic/games/risk/land/types';
import { Failure } from '../../../logic/result';
import { msg } from '../../../logic/text/message';

// A tablet's canvas holds about 16 million pixels, and shapes need far fewer.
const MOST_PIXELS = 2_500_000;

/** A picture's size, which the browser reads without decoding it. Null if it is no picture that it knows. */
export function measurePicture(file: Blob): Promise<Size | null> {
  const image = new Image();
  return new Promise<Size | null>((resolve) => {
    image.addEventListener('load', () => resolve({ width: image.naturalWidth, height: image.naturalHeight }));
    image.addEventListener('error', () => resolve(null));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** A blank canvas whose pixels will be read back. */
export function newCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (pen === null) throw new Failure(msg('The browser has no canvas to spare.'));
  return pen;
}

/** A picture on a canvas, shrunk if it is large. `smooth` keeps thin lines, at the price of exact colours. */
export async function decodePicture(
  file: Blob,
  smooth: boolean,
): Promise<{ pen: OffscreenCanvasRenderingContext2D; shrink: number }> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: 'none' });
  const shrink = Math.max(Math.sqrt((bitmap.width * bitmap.height) / MOST_PIXELS), 1);
  const pen = newCanvas(Math.ceil(bitmap.width / shrink), Math.ceil(bitmap.height / shrink));
  Object.assign(pen, { imageSmoothingEnabled: smooth, imageSmoothingQuality: 'high' });
  pen.drawImage(bitmap, 0, 0, bitmap.width / shrink, bitmap.height / shrink);
  bitmap.close();
  return { pen, shrink };
}

/** The same, as pixels. */
export async function pixelsOf(file: Blob, smooth: boolean): Promise<Pixels> {
  const { pen, shrink } = await decodePicture(file, smooth);
  const { width, height, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  return { width, height, data, shrink };
}
