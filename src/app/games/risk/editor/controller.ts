import { batch, computed, effect, signal } from '@preact/signals';
import { diagramOf, roomNear, territoriesIn } from '../../../../logic/games/risk/editor/diagram';
import { draftOf, type Draft } from '../../../../logic/games/risk/editor/draft';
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
  INITIAL_TOOLS,
  tap,
  withinDraft,
  type ToolResult,
  type ToolState,
} from '../../../../logic/games/risk/editor/tools';
import type { Point } from '../../../../logic/games/risk/land/types';
import type { Fault } from '../../../../logic/games/risk/map/faults';
import { checkMap } from '../../../../logic/games/risk/map/read-map';
import { EMPTY_DOCUMENT } from '../../../../logic/games/risk/map/types';
import { accept, type Result } from '../../../../logic/result';
import { msg, type Message } from '../../../../logic/text/message';
import { playSound } from '../../../../platform/sound';
import type { EditorView, MapEditorScene } from '../../../../scenes/games/risk/editor/scene';
import type { Framing } from '../../../../scenes/games/risk/pan-zoom';
import type { Edit, EditorControls, Status, Tab } from '../../../../ui/games/risk/editor/controls';
import { NEW_NAMES } from '../../../../ui/games/risk/editor/new-names';
import { announce } from '../../../../ui/shell/announcer';
import { backdropOf } from './backdrop';

/** The topic of the editor's notices. */
export const EDITOR_TOPIC = 'editor';

// On a screen lower than this, a phone's map would be no more than a strip above the panels.
const TALL = '(height >= 760px)';
const NOWHERE: readonly number[] = [];

/** Turns what the user wants, from the map, the panels or the keys, into changes to the draft. */
export class EditorController implements EditorControls {
  readonly timeline = signal(timelineOf(draftOf('', '', EMPTY_DOCUMENT)));
  readonly draft = computed(() => this.timeline.value.present);
  /** The draft as it was last opened or saved. */
  readonly savedDraft = signal<Draft | null>(this.draft.peek());
  readonly isChanged = computed(() => this.draft.value !== this.savedDraft.value);
  readonly report = computed(() => checkMap(this.draft.value.document, this.draft.value.name));
  readonly diagram = computed(() => diagramOf(this.draft.value, this.report.value.errors));
  readonly tools = computed(() => withinDraft(this.chosenTools.value, this.draft.value));
  readonly tab = signal<Tab>('territory');
  readonly isFolded = signal(false);
  readonly status = signal<Status | null>(null);
  readonly framing = signal<Framing | null>(null);

  private readonly chosenTools = signal(INITIAL_TOOLS);
  private readonly highlighted = signal(NOWHERE);
  private readonly backdrop = backdropOf(this.draft);
  private scene: MapEditorScene | null = null;

  readonly createScene = async (): Promise<MapEditorScene> => {
    const { MapEditorScene } = await import('../../../../scenes/games/risk/editor/scene');
    this.scene = new MapEditorScene(this.view(), {
      tapped: (point, territory) => this.tapAt(point, territory),
      dropped: (from, point, onto) =>
        this.apply(drop(this.draft.peek(), this.tools.peek(), from, point, onto)),
      reframed: (framing) => (this.framing.value = framing),
    });
    effect(() => this.scene?.show(this.view()));
    return this.scene;
  };

  /** `past` is the drafts that Undo leads back through. */
  open(draft: Draft, isChanged = false, past: readonly Draft[] = []): void {
    batch(() => {
      this.setTimeline({ ...timelineOf(draft), past });
      this.savedDraft.value = isChanged ? null : draft;
      const isEmpty = draft.document.territories.length === 0;
      this.chosenTools.value = { ...INITIAL_TOOLS, tool: isEmpty ? 'add' : 'select' };
      this.tab.value = !isEmpty && this.report.peek().errors.length > 0 ? 'faults' : 'territory';
      this.isFolded.value = this.tab.peek() !== 'faults' && !matchMedia(TALL).matches;
    });
  }

  edit(change: Edit, run: string | null = null): Message | null {
    const start = before(this.timeline.peek(), run);
    const changed = change(start.present);
    const next = 'ok' in changed ? changed : accept(changed);
    this.setTimeline(next.ok && next.value !== start.present ? advanced(start, next.value, run) : start);
    return next.ok ? null : next.reason;
  }

  endRun(): void {
    this.timeline.value = { ...this.timeline.peek(), run: null };
  }

  setTools(change: Partial<ToolState>): void {
    batch(() => {
      this.say(null);
      this.chosenTools.value = { ...this.tools.peek(), ...change };
    });
  }

  tap(territory: number | null): void {
    if (territory === null) return this.setTools({ selected: null, tool: 'select' });
    this.tapAt(this.diagram.peek().markers[territory], territory);
  }

  showPanel(tab: Tab): void {
    this.tab.value = tab;
    this.isFolded.value = false;
  }

  addTerritory(): void {
    const diagram = this.diagram.peek();
    const { selected } = this.tools.peek();
    const near = selected === null ? (this.scene?.middle ?? { x: 0, y: 0 }) : diagram.markers[selected];
    this.apply(add(this.draft.peek(), this.tools.peek(), roomNear(diagram, near), NEW_NAMES));
    this.reveal(diagram.markers.length);
  }

  showFault(fault: Fault): void {
    const territories = territoriesIn(this.draft.peek(), fault);
    batch(() => {
      this.setTools({ tool: 'select', selected: territories.at(0) ?? null });
      this.highlighted.value = territories;
    });
    if (territories.length > 0) this.scene?.reveal(territories.toReversed());
  }

  undo(): void {
    if (this.timeline.peek().past.length === 0) return this.refuse(msg('There is nothing to undo.'));
    this.setTimeline(undone(this.timeline.peek()));
    announce(msg('Undone.'));
  }

  redo(): void {
    if (this.timeline.peek().future.length === 0) return this.refuse(msg('There is nothing to redo.'));
    this.setTimeline(redone(this.timeline.peek()));
    announce(msg('Redone.'));
  }

  zoom(magnification: number | null): void {
    this.scene?.zoom(magnification);
  }

  reveal(territory: number): void {
    this.scene?.reveal([territory]);
  }

  say(text: Message | null): void {
    this.highlighted.value = NOWHERE;
    this.status.value = text && { text, isWarning: false };
  }

  refuse(text: Message): void {
    this.status.value = { text, isWarning: true };
    playSound('refuse');
  }

  private view(): EditorView {
    return {
      id: this.draft.value.id,
      diagram: this.diagram.value,
      backdrop: this.backdrop.value,
      selected: this.tools.value.selected,
      highlighted: this.highlighted.value,
      dragsBorder: this.tools.value.tool === 'border',
      tapsAdd: this.tools.value.tool === 'add',
    };
  }

  private tapAt(point: Point, territory: number | null): void {
    const tools = this.tools.peek();
    this.apply(tap(this.draft.peek(), tools, point, territory, NEW_NAMES));
    if (tools.tool === 'select' && territory !== null) this.showPanel('territory');
  }

  private apply(result: Result<ToolResult>): void {
    if (!result.ok) return this.refuse(result.reason);
    const { draft, tools, announcement } = result.value;
    batch(() => {
      this.edit(() => draft);
      this.chosenTools.value = tools;
      if (tools.tool === 'select' && tools.selected !== null) this.tab.value = 'territory';
    });
    if (announcement) announce(announcement);
    playSound(announcement ? 'drop' : 'tick', announcement ? 1.5 : 0.8);
  }

  private setTimeline(timeline: Timeline<Draft>): void {
    batch(() => {
      // A territory is selected by its place in the list, which a deletion changes.
      if (timeline.present.document.territories.length !== this.draft.peek().document.territories.length)
        this.chosenTools.value = { ...this.chosenTools.peek(), selected: null };
      this.say(null);
      this.timeline.value = timeline;
    });
  }
}
