import { Motion } from '../effects/motion';
import type { Box } from '../stage/box';
import { StageScene, type Viewport } from '../stage/stage-scene';
import type { Painter, Picture } from './picture';

/** One game's place on the menu. The page lays the cards out, so that they stay real links. */
export interface PictureSlot {
  load(): Promise<Painter>;
  box(): Box;
}

/** Paints each game's picture over its card. */
export class MenuScene extends StageScene {
  private painters: Painter[] = [];
  private pictures: Picture[] = [];
  private introduced = false;

  constructor(private readonly frames: readonly PictureSlot[]) {
    super('Menu');
  }

  override async prepare(): Promise<void> {
    this.painters = await Promise.all(this.frames.map((frame) => frame.load()));
  }

  protected override build({ ratio }: Viewport): void {
    this.wake();
    this.pictures = this.painters.map((paint, index) => paint(this, this.frames[index].box(), ratio));
    const motion = new Motion(this);
    if (this.introduced || motion.reduced) return;
    this.introduced = true;
    for (const picture of this.pictures) void picture.play(motion);
  }

  protected override tearDown(): void {
    for (const picture of this.pictures.splice(0)) picture.destroy();
  }
}
