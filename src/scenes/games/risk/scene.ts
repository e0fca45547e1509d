import type { Land } from '../../../logic/games/risk/land/types';
import type { Territory } from '../../../logic/games/risk/map/types';
import type { GameEvent, Position, Risk } from '../../../logic/games/risk/types';
import { BoardScene } from '../../stage/board-scene';
import { Motion } from '../../effects/motion';
import { loadFonts } from '../../stage/palette';
import type { Viewport } from '../../stage/stage-scene';
import { MapGeometry } from './map-geometry';
import { playEvent } from './events';
import { listenToGestures } from './gestures';
import type { Framing } from './pan-zoom';
import { Lull } from './lull';
import { MapTable, NO_MARKS, type Marks } from './map-table';

/** What the scene tells, and asks of, whoever put it on the stage. */
export interface RiskMapListener {
  /** Null is a tap on the open sea. */
  tapped(territory: Territory | null): void;
  /** The map was laid out afresh. Any animation was dropped. */
  placed(): void;
  reframed(framing: Framing): void;
  /** How many times faster than usual to play this seat's moves. */
  haste(seat: number): number;
}

/** The map of a game of Risk. */
export class RiskMapScene extends BoardScene<Risk, Position> {
  private readonly geometry: MapGeometry;
  private table: MapTable | null = null;
  private marks = NO_MARKS;
  private readonly lull = new Lull();
  /** Where the player had zoomed in, so that a resize keeps their place. */
  private zoomed: { readonly x: number; readonly y: number; readonly scale: number } | null = null;

  constructor(
    position: Position,
    land: Land,
    /** Null for a picture of the whole map, with no armies, that takes no input. */
    private readonly listener: RiskMapListener | null,
    key = 'RiskMap',
  ) {
    super(key, position);
    this.geometry = new MapGeometry(position.map, land);
  }

  override prepare(): Promise<void> {
    return loadFonts();
  }

  create(): void {
    if (this.listener === null) return;
    listenToGestures(this.input, {
      tapped: (point) => this.listener?.tapped(this.table?.territoryAt(point) ?? null),
      dragged: (from, to, magnification) => this.look(this.table?.panZoom.dragged(from, to, magnification)),
    });
  }

  /** Shows what is chosen and what may be. During an animation it waits for the end. */
  mark(marks: Marks): void {
    this.marks = marks;
    if (!this.isAnimating) this.draw(this.view);
  }

  /** Magnifies the middle of the view; null shows the whole map. */
  zoom(magnification: number | null): void {
    this.look(this.table?.panZoom.magnified(magnification));
  }

  /** Pans, if need be, to bring some territories into view. */
  reveal(territories: readonly Territory[]): void {
    this.look(this.table?.framingFor(territories));
  }

  protected override paint(): void {
    if (this.listener) this.table?.draw(this.view, this.marks);
    else this.table?.drawPicture(this.view);
    // A skipped animation may have left a pan unfinished.
    if (!this.lull.isAwaited) this.table?.settle();
  }

  protected override async play(events: readonly GameEvent[]): Promise<void> {
    const { table, view } = this;
    if (table === null) return;
    const motion = new Motion(this, this.listener?.haste(view.turn));
    // A skip stops an animation by killing its tween, so there must be one before anything else is awaited.
    await motion.wait(1);
    for (const event of events) await playEvent(table, motion, event, view);
  }

  protected override build(viewport: Viewport): void {
    const table = new MapTable(this, this.geometry, viewport, (framing) => this.listener?.reframed(framing));
    const { panZoom } = table;
    this.table = table;
    if (this.listener)
      panZoom.framing = this.zoomed
        ? panZoom.centredOn(this.zoomed, this.zoomed.scale)
        : panZoom.opening(this.geometry.land.anchors);
    this.draw(this.view);
    this.listener?.reframed(panZoom.framing);
    this.listener?.placed();
  }

  protected override tearDown(): void {
    this.lull.cancel();
    this.table?.destroy();
    this.table = null;
  }

  private look(framing: Framing | null | undefined): void {
    const { table } = this;
    if (table === null || !framing) return;
    this.wake();
    table.reframe(framing);
    const { panZoom } = table;
    this.zoomed = panZoom.isZoomed ? { ...panZoom.toLand(panZoom.middle), scale: framing.scale } : null;
    this.lull.await(() => {
      this.wake();
      table.settle();
    });
  }
}
