import Phaser from 'phaser';
import type { Board } from '../../../logic/games/risk/board';
import { legsOf } from '../../../logic/games/risk/land/lanes';
import { usualGap, type Point } from '../../../logic/games/risk/land/types';
import type { Territory } from '../../../logic/games/risk/map/types';
import type { Route } from '../../../logic/games/risk/types';
import type { Motion } from '../../effects/motion';
import type { Viewport } from '../../stage/stage-scene';
import { TextureBaker } from '../../stage/texture-baker';
import { curveBetween, drawArrow } from './arrow';
import { DiceTray, TRAY_SIZE, type Cast } from './dice-tray';
import { Garrisons } from './garrisons';
import type { Look } from './land-art';
import type { MapGeometry } from './map-geometry';
import { PanZoom, type Framing } from './pan-zoom';
import { Terrain } from './terrain';

/** What is shown on top of the position. */
export interface Marks {
  /** The territories that may be chosen next. */
  readonly lit: readonly Territory[];
  readonly from: Territory | null;
  readonly to: Territory | null;
  /** The dice left lying after the last battle. */
  readonly roll: Cast | null;
}

export const NO_MARKS: Marks = { lit: [], from: null, to: null, roll: null };

const TAP_REACH = 44;

/** The map and everything on it, panned and zoomed together. */
export class MapTable {
  readonly panZoom: PanZoom;
  readonly baker: TextureBaker;
  readonly terrain: Terrain;
  readonly garrisons: Garrisons;
  readonly tray: DiceTray;
  /** Whatever an animation adds, under the badges and over them. */
  readonly ground: Phaser.GameObjects.Container;
  readonly front: Phaser.GameObjects.Container;
  /** Particles, which outlive a redraw. */
  readonly air: Phaser.GameObjects.Container;
  private readonly arrow: Phaser.GameObjects.Graphics;
  private route: Route | null = null;

  constructor(
    scene: Phaser.Scene,
    readonly geometry: MapGeometry,
    viewport: Viewport,
    private readonly reframed: (framing: Framing) => void,
  ) {
    this.panZoom = new PanZoom(geometry.land, usualGap(geometry.land.anchors), viewport);
    this.baker = new TextureBaker(scene, viewport.ratio);
    this.terrain = new Terrain(scene, geometry, this.panZoom, viewport.ratio);
    this.arrow = scene.add.graphics();
    this.ground = scene.add.container();
    this.garrisons = new Garrisons(this.baker, geometry, this.panZoom);
    this.front = scene.add.container();
    this.tray = new DiceTray(this.baker);
    this.air = scene.add.container();
  }

  /** Shows exactly this board, and nothing that an animation left behind. */
  draw(board: Board, marks: Marks): void {
    const { from, to, lit } = marks;
    const modeOf = (territory: Territory): Look['mode'] => {
      if (territory === from || territory === to) return 'chosen';
      return lit.includes(territory) ? 'lit' : from === null ? 'plain' : 'dim';
    };
    for (const layer of [this.ground, this.front]) layer.removeAll(true);
    this.terrain.draw(board.owners.map((owner, territory) => ({ owner, mode: modeOf(territory) })));
    this.garrisons.draw(board);
    this.point(from === null || to === null ? null : { from, to });
    this.tray.show(marks.roll);
  }

  /** Shows the land alone, with each continent in its colour. */
  drawPicture(board: Board): void {
    this.terrain.draw(board.owners.map(() => ({ owner: null, mode: 'plain' })));
  }

  /** Moves everything to a new framing. Call `settle` once it has stopped changing. */
  reframe(framing: Framing): void {
    this.panZoom.framing = framing;
    this.terrain.follow();
    this.garrisons.follow();
    this.point(this.route);
    this.reframed(framing);
  }

  settle(): void {
    this.terrain.sharpen();
    this.garrisons.follow();
    this.garrisons.arrangeNames();
  }

  /** The framing that brings some territories into view, or null if they are in view already. */
  framingFor(territories: readonly Territory[]): Framing | null {
    return this.panZoom.framingFor(territories.map((territory) => this.geometry.land.anchors[territory]));
  }

  /** Pans smoothly, if need be, to bring some territories into view. */
  async visit(motion: Motion, territories: readonly Territory[]): Promise<void> {
    const start = this.panZoom.framing;
    const end = this.framingFor(territories);
    if (end === null) return;
    const ease = Phaser.Math.Easing.Sine.InOut;
    const at = (progress: number): Framing => ({
      scale: end.scale,
      x: Phaser.Math.Linear(start.x, end.x, ease(progress)),
      y: Phaser.Math.Linear(start.y, end.y, ease(progress)),
    });
    if (!motion.reduced) await motion.over(320, (progress) => this.reframe(at(progress)));
    this.reframe(end);
    this.settle();
  }

  /** Draws the arrow of an attack or a march, and keeps the dice out of its way. */
  point(route: Route | null): void {
    this.route = route;
    this.arrow.clear();
    if (route === null) return;
    for (const curve of this.curvesOf(route)) drawArrow(this.arrow, curve, this.garrisons.radius);
    const { width, height } = this.panZoom.size;
    const scale = Phaser.Math.Clamp(Math.min(width, height) / 560, 0.6, 1);
    const x = (TRAY_SIZE.width * scale) / 2 + 8;
    const y = (TRAY_SIZE.height * scale) / 2 + 8;
    const covers = (spot: Point, territory: Territory, margin: number): boolean => {
      const at = this.stageOf(territory);
      return Math.abs(at.x - spot.x) <= x + margin && Math.abs(at.y - spot.y) <= y + margin;
    };
    // Hiding either end of the battle is worse than hiding any number of bystanders.
    const harm = (spot: Point): number =>
      [route.from, route.to].some((end) => covers(spot, end, 24))
        ? Infinity
        : this.geometry.land.anchors.filter((_, territory) => covers(spot, territory, 30)).length;
    const spots = [
      { x, y: height - y },
      { x, y },
      { x: width - x, y },
      { x: width / 2, y },
      { x, y: height / 2 },
      { x: width - x, y: height / 2 },
    ];
    this.tray.layer
      .copyPosition(spots.reduce((best, spot) => (harm(spot) < harm(best) ? spot : best)))
      .setScale(scale);
  }

  /** The way from one territory's armies to another's on the stage: two curves if it wraps. */
  curvesOf({ from, to }: Route): Phaser.Curves.QuadraticBezier[] {
    const { anchors, lanes, width } = this.geometry.land;
    const wraps = lanes.some(
      (lane) => lane.wraps && [from, to].every((end) => end === lane.from || end === lane.to),
    );
    const legs = legsOf({ start: anchors[from], end: anchors[to], wraps }, width);
    return legs.map(([start, end]) => curveBetween(this.panZoom.toStage(start), this.panZoom.toStage(end)));
  }

  stageOf(territory: Territory): Point {
    return this.panZoom.toStage(this.geometry.land.anchors[territory]);
  }

  territoryAt(point: Point): Territory | null {
    const { scale } = this.panZoom.framing;
    return this.geometry.territoryAt(
      this.panZoom.toLand(point),
      (1.2 * this.garrisons.radius) / scale,
      TAP_REACH / scale,
    );
  }

  destroy(): void {
    this.terrain.destroy();
    for (const part of [this.arrow, this.ground, this.garrisons.layer, this.front, this.tray.layer, this.air])
      part.destroy();
    this.baker.destroy();
  }
}
