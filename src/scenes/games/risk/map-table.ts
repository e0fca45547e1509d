import type Phaser from 'phaser';
import { legsOf } from '../../../logic/games/risk/land/lanes';
import { usualGap, type Point } from '../../../logic/games/risk/land/types';
import { groundsOf, type Lens } from '../../../logic/games/risk/lenses';
import type { Territory } from '../../../logic/games/risk/map/types';
import type { Position, Route } from '../../../logic/games/risk/types';
import type { Viewport } from '../../stage/stage-scene';
import { TextureBaker } from '../../stage/texture-baker';
import { curveBetween, drawArrow } from './arrow';
import { Camera } from './camera';
import { DiceTray, TRAY_SIZE, type Cast } from './dice-tray';
import { Garrisons } from './garrisons';
import type { Look } from './land-art';
import type { MapGeometry } from './map-geometry';
import { PanZoom, type Framing } from './pan-zoom';
import { Terrain } from './terrain';
import { trayPlace } from './tray-place';

/** What is shown on top of the position. */
export interface Marks {
  /** The territories that may be chosen next. */
  readonly lit: readonly Territory[];
  readonly from: Territory | null;
  readonly to: Territory | null;
  /** The dice left lying after the last battle. */
  readonly roll: Cast | null;
  readonly lens: Lens;
  /** Whose land the threats are shown for; null for everyone's. */
  readonly seat: number | null;
}

export const NO_MARKS: Marks = { lit: [], from: null, to: null, roll: null, lens: 'owner', seat: null };

const TAP_REACH = 44;

/** The map and everything on it, panned and zoomed together. */
export class MapTable {
  readonly panZoom: PanZoom;
  readonly camera: Camera;
  readonly baker: TextureBaker;
  readonly terrain: Terrain;
  readonly garrisons: Garrisons;
  readonly tray: DiceTray;
  /** Whatever an animation adds, under the badges and over them. */
  readonly ground: Phaser.GameObjects.Container;
  readonly front: Phaser.GameObjects.Container;
  /** Particles, which outlive a redraw. */
  readonly air: Phaser.GameObjects.Container;
  /** Each seat's colour, and what the land's colour shows, as last drawn. */
  colours: readonly number[] = [];
  lens: Lens = 'owner';
  private readonly arrow: Phaser.GameObjects.Graphics;
  private route: Route | null = null;

  constructor(
    scene: Phaser.Scene,
    readonly geometry: MapGeometry,
    viewport: Viewport,
    private readonly reframed: (framing: Framing) => void,
  ) {
    this.panZoom = new PanZoom(geometry.land, usualGap(geometry.land.anchors), viewport);
    this.camera = new Camera(this, geometry.land.anchors);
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
  draw(position: Position, marks: Marks): void {
    const { from, to, lens, seat } = marks;
    const lit = new Set(marks.lit);
    const modeOf = (territory: Territory): Look['mode'] => {
      if (territory === from || territory === to) return 'chosen';
      return lit.has(territory) ? 'lit' : from === null ? 'plain' : 'dim';
    };
    for (const layer of [this.ground, this.front]) layer.removeAll(true);
    this.colours = position.colours;
    this.lens = lens;
    this.terrain.draw(
      groundsOf(position, lens, seat).map((ground, territory) => ({ ground, mode: modeOf(territory) })),
    );
    this.garrisons.draw(position);
    this.point(from === null || to === null ? null : { from, to });
    this.tray.show(marks.roll);
  }

  /** Shows the land alone, with each continent in its colour. */
  drawPicture(position: Position): void {
    this.terrain.draw(groundsOf(position, 'continent', null).map((ground) => ({ ground, mode: 'plain' })));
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

  /** Draws the arrow of an attack or a march, and puts the dice beside it. */
  point(route: Route | null): void {
    this.route = route;
    this.arrow.clear();
    if (route === null) return;
    const { garrisons, panZoom } = this;
    const curves = this.curvesOf(route);
    const margin = Math.max(...[route.from, route.to].map((end) => garrisons.radiusOf(end)));
    for (const curve of curves) drawArrow(this.arrow, curve, margin);
    const { x, y, scale } = trayPlace(TRAY_SIZE, {
      stage: panZoom.size,
      path: curves.flatMap((curve) => curve.getPoints(8)),
      margin: margin + 16,
      bystanders: garrisons.badges.flatMap(({ sprite }) => (sprite.visible ? sprite : [])),
    });
    this.tray.layer.setPosition(x, y).setScale(scale);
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
    for (const part of [this.arrow, this.ground, this.garrisons, this.front, this.tray.layer, this.air])
      part.destroy();
    this.baker.destroy();
  }
}
