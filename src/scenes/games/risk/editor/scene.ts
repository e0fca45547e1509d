import { markerAt, markerHeld, type Diagram } from '../../../../logic/games/risk/editor/diagram';
import type { Point } from '../../../../logic/games/risk/land/types';
import { Motion } from '../../../effects/motion';
import { listenForGestures, onTap, type Press } from '../../../input/gestures';
import { loadFonts } from '../../../stage/palette';
import { StageScene, type Viewport } from '../../../stage/stage-scene';
import { Debounce } from '../debounce';
import type { Framing, PanZoom } from '../pan-zoom';
import { markerRadius, type Backdrop } from './diagram-art';
import { DiagramLayers } from './diagram-layers';
import { lensOn, openingOf } from './lens';
import { Rings } from './rings';

/** Everything that the editor's scene shows. */
export interface EditorView {
  /** Which map it is. A different one is framed afresh. */
  readonly id: string;
  readonly diagram: Diagram;
  readonly backdrop: Backdrop | null;
  readonly selected: number | null;
  readonly highlighted: readonly number[];
  /** Whether a drag from a territory draws a border, and does not move it. */
  readonly dragsBorder: boolean;
  /** Whether a tap beside a territory adds another, and so is not a near miss. */
  readonly tapsAdd: boolean;
}

/** What the scene tells whoever put it on the stage. Points are the map's own. */
export interface MapEditorListener {
  tapped(point: Point, territory: number | null): void;
  dropped(from: number, point: Point, onto: number | null): void;
  reframed(framing: Framing): void;
}

const FINGER = 22;

/** The map editor's scene. It shows a diagram and reports gestures, and holds none of the map itself. */
export class MapEditorScene extends StageScene {
  private parts: { readonly layers: DiagramLayers; readonly rings: Rings; lens: PanZoom } | null = null;
  private dragging: { readonly marker: number; readonly to: Point } | null = null;
  /** Where the user had zoomed in before the last resize. */
  private zoomedTo: Framing | null = null;
  private isStale = false;
  private readonly settling = new Debounce();

  constructor(
    private view: EditorView,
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
    listenForGestures(this.input, {
      pressed: (at) => this.press(at),
      panned: (from, to, magnification) => this.look(this.parts?.lens.dragged(from, to, magnification)),
    });
  }

  // Painting waits for the frame, so that a burst of changes costs one. On a large map it waits for the last painting too.
  override update(): void {
    if (!this.isStale || this.parts === null) return;
    this.ring();
    if (this.parts.layers.isPainting) return;
    this.isStale = false;
    this.parts.layers.paint(this.draggedDiagram(), this.view.backdrop, this.parts.lens, this.view.selected);
  }

  show(view: EditorView): void {
    const { parts, view: before } = this;
    this.view = view;
    if (parts === null) return;
    const isSamePicture = view.backdrop?.image === before.backdrop?.image;
    if (view.diagram !== before.diagram) {
      const { framing, size } = parts.lens;
      parts.lens = lensOn(view.diagram, size);
      parts.lens.framing =
        view.id === before.id && isSamePicture ? framing : openingOf(view.diagram, parts.lens);
      this.dragging = null;
    } else if (!isSamePicture) parts.lens.framing = parts.lens.whole;
    this.listener.reframed(parts.lens.framing);
    this.repaint();
    if (view.highlighted !== before.highlighted && view.highlighted.length > 0)
      parts.rings.closeIn(new Motion(this));
  }

  zoom(magnification: number | null): void {
    this.look(this.parts?.lens.magnified(magnification));
  }

  /** Pans, if need be, to bring some territories into view. */
  reveal(territories: readonly number[]): void {
    this.look(
      this.parts?.lens.framingFor(territories.flatMap((place) => this.view.diagram.markers.at(place) ?? [])),
    );
  }

  protected override build(viewport: Viewport): void {
    const { diagram, selected } = this.view;
    const lens = lensOn(diagram, viewport);
    lens.framing = this.zoomedTo
      ? lens.centredOn(this.zoomedTo, this.zoomedTo.scale)
      : openingOf(diagram, lens);
    // The panels that open for a territory must not push it off the map.
    if (selected !== null) lens.framing = lens.framingFor([diagram.markers[selected]]) ?? lens.framing;
    this.parts = { layers: new DiagramLayers(this, viewport), rings: new Rings(this), lens };
    this.listener.reframed(lens.framing);
    this.repaint();
  }

  protected override tearDown(): void {
    const lens = this.parts?.lens;
    this.zoomedTo = lens?.isZoomed ? { ...this.middle, scale: lens.framing.scale } : null;
    this.settling.cancel();
    this.parts?.layers.destroy();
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
    this.parts.layers.follow(this.parts.lens);
    this.ring();
    this.listener.reframed(framing);
    this.settling.after(() => this.repaint());
  }

  private markerUnder(at: Point, find: typeof markerAt): number | null {
    const lens = this.parts?.lens;
    return lens ? find(this.view.diagram, lens.toLand(at), FINGER / lens.framing.scale) : null;
  }

  private press(start: Point): Press | null {
    const marker = this.markerUnder(start, markerHeld);
    const lens = this.parts?.lens;
    if (lens === undefined) return null;
    const tap = (): void =>
      this.listener.tapped(
        lens.toLand(start),
        this.view.tapsAdd ? marker : this.markerUnder(start, markerAt),
      );
    if (marker === null) return onTap(tap);
    let isGrabbed = false;
    return {
      dragged: (at) => {
        // An edit during the drag lets go of the marker.
        if (!isGrabbed || this.dragging) this.dragging = { marker, to: lens.toLand(at) };
        isGrabbed = true;
        this.repaint();
      },
      released: (at, wasDragged) => {
        const isStillHeld = this.dragging !== null;
        this.dragging = null;
        if (at && !wasDragged) tap();
        if (at && isStillHeld && lens.shows(lens.toLand(at), 0))
          this.listener.dropped(marker, lens.toLand(at), this.markerUnder(at, markerAt));
        if (isGrabbed) this.repaint();
      },
    };
  }

  private draggedDiagram(): Diagram {
    const {
      dragging,
      view: { diagram, dragsBorder },
    } = this;
    if (dragging === null || dragsBorder) return diagram;
    const { marker, to } = dragging;
    return {
      ...diagram,
      markers: diagram.markers.with(marker, { ...diagram.markers[marker], x: to.x, y: to.y }),
    };
  }

  private ring(): void {
    if (this.parts === null) return;
    const {
      dragging,
      parts: { lens, rings },
      view: { selected, highlighted, dragsBorder },
    } = this;
    const { markers } = this.draggedDiagram();
    const held = dragging?.marker ?? selected;
    rings.show({
      radius: markerRadius(lens.gap),
      selected: held === null ? null : lens.toStage(markers[held]),
      highlighted: highlighted.map((place) => lens.toStage(markers[place])),
      newBorder:
        dragging && dragsBorder ? [lens.toStage(markers[dragging.marker]), lens.toStage(dragging.to)] : null,
    });
  }
}
