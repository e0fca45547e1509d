/** Pixels drawn as text, each letter a square of `scale` pixels in its grey or colour. */
export function pixelsFrom(picture, colours, scale = 1) {
  const rows = picture.trim().split(/\s+/);
  const [width, height] = [rows[0].length * scale, rows.length * scale];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let index = 0; index < width * height; index++) {
    const colour = colours[rows[Math.floor(index / width / scale)][Math.floor((index % width) / scale)]];
    data.set([...(Array.isArray(colour) ? colour : [colour, colour, colour]), 255], 4 * index);
  }
  return { width, height, data, shrink: 1 };
}

/** A one-bit BMP file, white where `isWhite` says so. */
export function bitmap(width, height, isWhite = (_x, _y) => false) {
  const stride = 4 * Math.ceil(width / 32);
  const file = Buffer.alloc(62 + stride * height);
  file.write('BM');
  for (const [at, value] of [
    [2, file.length],
    [10, 62],
    [14, 40],
    [18, width],
    [22, height],
    [26, 0x10001],
    [58, 0xffffff],
  ])
    file.writeUInt32LE(value, at);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      if (isWhite(x, y)) file[62 + (height - 1 - y) * stride + (x >> 3)] |= 0x80 >> (x & 7);
  return file;
}
