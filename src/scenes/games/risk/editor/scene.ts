import { pinAt, type Plan } from '../../../../logic/games/risk/editor/plan';
import type { Point } from '../../../../logic/games/risk/land/types';
import { Motion } from '../../../effects/motion';
import { loadFonts } from '../../../stage/palette';
import { StageScene, type Viewport } from '../../../stage/stage-scene';
import { listenToGestures, type Carried } from '../gestures';
import { Lens, type Framing } from '../lens';
import { Lull } from '../lull';
import { DrawingBoard } from './drawing-board';
import { pinRadius, type Backdrop } from './plan-art';
import { Rings } from './rings';

/** Everything that the editor's scene shows. */
export interface Sketch {
  /** Which map it is. A different one is framed afresh. */
  readonly id: string;
  readonly plan: Plan;
  readonly backdrop: Backdrop | null;
  readonly selected: number | null;
  readonly spotlit: readonly number[];
  /** Whether a drag from a territory draws a border, and does not move it. */
  readonly threads: boolean;
}

/** What the scene tells whoever put it on the stage. Points are the map's own. */
export interface MapEditorListener {
  tapped(point: Point, territory: number | null): void;
  dropped(from: number, point: Point, onto: number | null): void;
  reframed(framing: Framing): void;
}

const INSET = 20;
const FINGER = 22;

/** The map editor's drawing board. It shows a sketch and reports gestures, and holds none of the map itself. */
export class MapEditorScene extends StageScene {
  private parts: { readonly board: DrawingBoard; readonly rings: Rings; lens: Lens } | null = null;
  private carrying: { readonly pin: number; readonly to: Point } | null = null;
  /** Where the user had zoomed in before the last resize. */
  private kept: Framing | null = null;
  private isStale = false;
  private readonly lull = new Lull();

  constructor(
    private sketch: Sketch,
    private readonly listener: MapEditorListener,
  ) {
    super('MapEditor');
  }

  /** The middle of the view, on the map. */
  get middle(): Point {
    const lens = this.parts?.lens;
    return lens ? lens.toLand(lens.middle) : { x: 0, y: 0 };
  }

  override prepare(): Promise<void> {
    return loadFonts();
  }

  create(): void {
    listenToGestures(this.input, {
      tapped: (at) => this.parts && this.listener.tapped(this.parts.lens.toLand(at), this.pinUnder(at)),
      dragged: (from, to, magnification) => this.look(this.parts?.lens.dragged(from, to, magnification)),
      grabbed: (at) => this.grab(this.pinUnder(at)),
    });
  }

  // Painting waits for the frame, so that a burst of changes costs one.
  override update(): void {
    if (!this.isStale || this.parts === null) return;
    this.isStale = false;
    this.parts.board.paint(this.carriedPlan(), this.sketch.backdrop, this.parts.lens, this.sketch.selected);
    this.ring();
  }

  show(sketch: Sketch): void {
    const { parts, sketch: before } = this;
    this.sketch = sketch;
    if (parts === null) return;
    const isSamePicture = sketch.backdrop?.image === before.backdrop?.image;
    if (sketch.plan !== before.plan) {
      const { framing, size } = parts.lens;
      parts.lens = new Lens(sketch.plan.paper, sketch.plan.paper.spacing, size, INSET);
      if (sketch.id === before.id && isSamePicture) parts.lens.framing = framing;
      this.carrying = null;
    } else if (!isSamePicture) parts.lens.framing = parts.lens.whole;
    this.listener.reframed(parts.lens.framing);
    this.repaint();
    if (sketch.spotlit !== before.spotlit && sketch.spotlit.length > 0) parts.rings.closeIn(new Motion(this));
  }

  zoom(magnification: number | null): void {
    this.look(this.parts?.lens.magnified(magnification));
  }

  /** Pans, if need be, to bring some territories into view. */
  reveal(territories: readonly number[]): void {
    this.look(
      this.parts?.lens.framingFor(territories.flatMap((place) => this.sketch.plan.pins.at(place) ?? [])),
    );
  }

  protected override build(viewport: Viewport): void {
    const { paper } = this.sketch.plan;
    const lens = new Lens(paper, paper.spacing, viewport, INSET);
    if (this.kept) lens.framing = lens.centredOn(this.kept, this.kept.scale);
    this.parts = { board: new DrawingBoard(this, viewport), rings: new Rings(this), lens };
    this.listener.reframed(lens.framing);
    this.repaint();
  }

  protected override tearDown(): void {
    const lens = this.parts?.lens;
    this.kept = lens?.isZoomed ? { ...this.middle, scale: lens.framing.scale } : null;
    this.lull.cancel();
    this.parts?.board.destroy();
    this.parts?.rings.destroy();
    this.parts = null;
  }

  private repaint(): void {
    this.isStale = true;
    this.wake();
  }

  private look(framing: Framing | null | undefined): void {
    if (this.parts === null || !framing) return;
    this.wake();
    this.parts.lens.framing = framing;
    this.parts.board.follow(this.parts.lens);
    this.ring();
    this.listener.reframed(framing);
    this.lull.await(() => this.repaint());
  }

  // On a crowded map a finger's reach shrinks, or there would be nowhere left to pan from.
  private pinUnder(at: Point): number | null {
    if (this.parts === null) return null;
    const { lens } = this.parts;
    return pinAt(this.sketch.plan, lens.toLand(at), Math.min(FINGER, 0.4 * lens.gap) / lens.framing.scale);
  }

  private grab(pin: number | null): Carried | null {
    const lens = this.parts?.lens;
    if (pin === null || lens === undefined) return null;
    this.carrying = { pin, to: this.sketch.plan.pins[pin] };
    return {
      moved: (at) => {
        this.carrying &&= { pin, to: lens.toLand(at) };
        this.repaint();
      },
      dropped: (at) => {
        const isStillHeld = this.carrying !== null;
        this.carrying = null;
        if (at && isStillHeld && lens.shows(lens.toLand(at), 0))
          this.listener.dropped(pin, lens.toLand(at), this.pinUnder(at));
        this.repaint();
      },
    };
  }

  private carriedPlan(): Plan {
    const {
      carrying,
      sketch: { plan, threads },
    } = this;
    if (carrying === null || threads) return plan;
    const { pin, to } = carrying;
    return { ...plan, pins: plan.pins.with(pin, { ...plan.pins[pin], x: to.x, y: to.y }) };
  }

  private ring(): void {
    if (this.parts === null) return;
    const {
      carrying,
      parts: { lens, rings },
      sketch: { selected, spotlit, threads },
    } = this;
    const { pins } = this.carriedPlan();
    const held = carrying?.pin ?? selected;
    rings.show({
      radius: pinRadius(lens.gap),
      selected: held === null ? null : lens.toStage(pins[held]),
      spotlit: spotlit.map((place) => lens.toStage(pins[place])),
      thread: carrying && threads ? [lens.toStage(pins[carrying.pin]), lens.toStage(carrying.to)] : null,
    });
  }
}
