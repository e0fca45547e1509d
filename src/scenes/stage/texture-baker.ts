import type Phaser from 'phaser';

/** A piece of vector art, in world units with its origin at the top left. */
export interface Drawing {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** `density` is for shadows, which a canvas measures in device pixels whatever its transform. */
  paint(pen: CanvasRenderingContext2D, density: number): void;
}

let bakers = 0;

/** Bakes drawings into textures at the screen's density, so that they are sharp and need no filters. */
export class TextureBaker {
  private readonly prefix = `baker-${bakers++}:`;
  private readonly keys = new Set<string>();

  constructor(
    readonly scene: Phaser.Scene,
    /** Device pixels to each world unit. */
    readonly density: number,
  ) {}

  /** The key of the drawing's texture, which is baked on first use. */
  texture(drawing: Drawing): string {
    const key = this.prefix + drawing.name;
    if (this.keys.has(key)) return key;
    // An even size keeps a centred image on whole pixels.
    const [width, height] = [drawing.width, drawing.height].map(
      (side) => 2 * Math.ceil((side * this.density) / 2),
    );
    const texture = this.scene.textures.createCanvas(key, width, height);
    if (texture === null) throw new Error(`The texture ${key} could not be made.`);
    const pen = texture.context;
    pen.save();
    pen.translate(width / 2, height / 2);
    pen.scale(this.density, this.density);
    pen.translate(-drawing.width / 2, -drawing.height / 2);
    drawing.paint(pen, this.density);
    pen.restore();
    texture.refresh();
    this.keys.add(key);
    return key;
  }

  /** The drawing, centred on the device pixel nearest a point. It is wrapped so that a scale of 1 means its own size. */
  sprite(drawing: Drawing, x: number, y: number): Phaser.GameObjects.Container {
    const snap = (length: number): number => Math.round(length * this.density) / this.density;
    const image = this.scene.make.image({ key: this.texture(drawing), scale: 1 / this.density }, false);
    return this.scene.make.container({ x: snap(x), y: snap(y) }, false).add(image);
  }

  /** Call after destroying everything that shows its textures. */
  destroy(): void {
    for (const key of this.keys) this.scene.textures.remove(key);
    this.keys.clear();
  }
}

/** Loads an SVG, which a canvas can then draw sharply at any size. */
export async function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

/** Whatever is drawn next casts a shadow down and to the right. `blur` is in device pixels. */
export function castShadow(pen: CanvasRenderingContext2D, blur: number): void {
  pen.shadowColor = 'rgb(20 10 0 / 45%)';
  pen.shadowBlur = blur;
  pen.shadowOffsetX = 0.4 * blur;
  pen.shadowOffsetY = 0.7 * blur;
}
