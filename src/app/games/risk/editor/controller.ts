import { batch, computed, effect, signal } from '@preact/signals';
import type { Result } from '../../../../logic/result';
import type { Draft } from '../../../../logic/games/risk/editor/draft';
import { planOf, roomNear, territoriesIn } from '../../../../logic/games/risk/editor/plan';
import {
  advanced,
  before,
  redone,
  timelineOf,
  undone,
  type Timeline,
} from '../../../../logic/games/risk/editor/timeline';
import {
  add,
  drop,
  EMPTY_HAND,
  fitted,
  tap,
  type Hand,
  type Stroke,
} from '../../../../logic/games/risk/editor/tools';
import type { Point } from '../../../../logic/games/risk/land/types';
import type { Fault } from '../../../../logic/games/risk/map/faults';
import { checkMap } from '../../../../logic/games/risk/map/read-map';
import type { PictureLabel } from '../../../../logic/games/risk/map/types';
import { playSound } from '../../../../platform/sound';
import type { Backdrop } from '../../../../scenes/games/risk/editor/plan-art';
import type { MapEditorScene, Sketch } from '../../../../scenes/games/risk/editor/scene';
import type { Framing } from '../../../../scenes/games/risk/lens';
import { announce } from '../../../../ui/shell/announcer';
import type { ShownRefusal } from '../../../../ui/cards/turn';
import type { Edit, EditorControls, Tab } from '../../../../ui/games/risk/editor/controls';
import type { Work } from './autosave';
import { loadBackdrop, loadGround } from './backdrop';

const NOWHERE: readonly number[] = [];

/** Turns what the user wants, from the map, the panels or the keys, into changes to the draft. */
export class EditorController implements EditorControls {
  readonly timeline;
  readonly draft = computed(() => this.timeline.value.present);
  readonly report = computed(() => checkMap(this.draft.value.document, this.draft.value.name));
  readonly plan = computed(() => planOf(this.draft.value, this.report.value.errors));
  readonly hand = computed(() => fitted(this.held.value, this.draft.value));
  readonly isChanged = computed(() => this.draft.value !== this.settled.value);
  readonly tab = signal<Tab>('territory');
  readonly refusal = signal<ShownRefusal | null>(null);
  readonly said = signal<string | null>(null);
  readonly framing = signal<Framing | null>(null);

  private readonly held = signal(EMPTY_HAND);
  /** The draft as it was last opened or saved. */
  private readonly settled = signal<Draft | null>(null);
  private readonly spotlit = signal(NOWHERE);
  private readonly backdrop = signal<Backdrop | null>(null);
  private readonly scene = signal<MapEditorScene | null>(null);
  private readonly stops: readonly (() => void)[];

  constructor(work: Work) {
    this.timeline = signal(timelineOf(work.draft));
    this.open(work);
    const picture = computed(() => this.draft.value.pictures.backdrop ?? this.draft.value.pictures.regions);
    this.stops = [
      effect(() => this.scene.value?.show(this.sketch())),
      picture.subscribe((label) => void this.showPicture(label, () => picture.peek() === label)),
    ];
  }

  readonly createScene = async (): Promise<MapEditorScene> => {
    const { MapEditorScene } = await import('../../../../scenes/games/risk/editor/scene');
    return (this.scene.value = new MapEditorScene(this.sketch(), {
      tapped: (point, territory) => this.strike(tap(this.draft.peek(), this.hand.peek(), point, territory)),
      dropped: (from, point, onto) =>
        this.strike(drop(this.draft.peek(), this.hand.peek(), from, point, onto)),
      reframed: (framing) => (this.framing.value = framing),
    }));
  };

  get work(): Work {
    const { past, present } = this.timeline.peek();
    return { draft: present, past, isChanged: this.isChanged.peek() };
  }

  /** Puts another map on the board. */
  open({ draft, isChanged, past }: Work): void {
    batch(() => {
      this.reach({ ...timelineOf(draft), past });
      this.settled.value = isChanged ? null : draft;
      const isEmpty = draft.document.territories.length === 0;
      this.held.value = { ...EMPTY_HAND, tool: isEmpty ? 'add' : 'select' };
      this.tab.value = !isEmpty && this.report.peek().errors.length > 0 ? 'faults' : 'territory';
    });
  }

  markSaved(draft: Draft): void {
    this.settled.value = draft;
  }

  edit(change: Edit, run: string | null = null): string | null {
    const start = before(this.timeline.peek(), run);
    const changed = change(start.present);
    const next = 'ok' in changed ? changed : ({ ok: true, value: changed } as const);
    this.reach(next.ok && next.value !== start.present ? advanced(start, next.value, run) : start);
    return next.ok ? null : next.reason;
  }

  endRun(): void {
    this.timeline.value = { ...this.timeline.peek(), run: null };
  }

  hold(change: Partial<Hand>): void {
    batch(() => {
      this.hush();
      this.held.value = { ...this.hand.peek(), ...change };
    });
  }

  tap(territory: number | null): void {
    if (territory === null) return this.hold({ selected: null, tool: 'select' });
    this.strike(tap(this.draft.peek(), this.hand.peek(), this.plan.peek().pins[territory], territory));
  }

  addTerritory(): void {
    const [plan, hand] = [this.plan.peek(), this.hand.peek()];
    const near: Point =
      hand.selected === null ? (this.scene.peek()?.middle ?? { x: 0, y: 0 }) : plan.pins[hand.selected];
    this.strike(add(this.draft.peek(), hand, roomNear(plan, near)));
    this.reveal(plan.pins.length);
  }

  showFault(fault: Fault): void {
    const territories = territoriesIn(this.draft.peek(), fault);
    batch(() => {
      this.hold({ tool: 'select', selected: territories.at(0) ?? null });
      this.spotlit.value = territories;
    });
    if (territories.length > 0) this.scene.peek()?.reveal(territories.toReversed());
  }

  undo(): void {
    this.travel(undone(this.timeline.peek()), 'Undone.', 'There is nothing to undo.');
  }

  redo(): void {
    this.travel(redone(this.timeline.peek()), 'Redone.', 'There is nothing to redo.');
  }

  zoom(magnification: number | null): void {
    this.scene.peek()?.zoom(magnification);
  }

  reveal(territory: number): void {
    this.scene.peek()?.reveal([territory]);
  }

  say(text: string): void {
    this.hush();
    this.said.value = text;
  }

  refuse(text: string): void {
    this.refusal.value = { text };
    playSound('refuse');
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  private async showPicture(label: PictureLabel | undefined, isWanted: () => boolean): Promise<void> {
    const backdrop = await loadBackdrop(label);
    if (!isWanted()) return;
    this.backdrop.value = backdrop;
    const ground = backdrop && (await loadGround(this.draft.peek().pictures));
    if (ground && isWanted()) this.backdrop.value = { ...backdrop, ground };
  }

  private sketch(): Sketch {
    const { selected, tool } = this.hand.value;
    const [plan, backdrop, spotlit] = [this.plan.value, this.backdrop.value, this.spotlit.value];
    return { id: this.draft.value.id, plan, backdrop, selected, spotlit, threads: tool === 'border' };
  }

  private strike(stroke: Result<Stroke>): void {
    if (!stroke.ok) return this.refuse(stroke.reason);
    const { draft, hand, said } = stroke.value;
    batch(() => {
      this.edit(() => draft);
      this.held.value = hand;
      if (hand.tool === 'select' && hand.selected !== null) this.tab.value = 'territory';
    });
    if (said) announce(said);
    playSound(said ? 'drop' : 'tick', said ? 1.5 : 0.8);
  }

  private travel(timeline: Timeline<Draft>, said: string, refusal: string): void {
    if (timeline === this.timeline.peek()) return this.refuse(refusal);
    this.reach(timeline);
    announce(said);
  }

  private reach(timeline: Timeline<Draft>): void {
    const count = ({ document }: Draft): number => document.territories.length;
    batch(() => {
      // Territories are held by their place in the list, which a deletion changes.
      if (count(timeline.present) !== count(this.draft.peek()))
        this.held.value = { ...this.held.peek(), selected: null };
      this.hush();
      this.timeline.value = timeline;
    });
  }

  private hush(): void {
    this.spotlit.value = NOWHERE;
    this.refusal.value = this.said.value = null;
  }
}
