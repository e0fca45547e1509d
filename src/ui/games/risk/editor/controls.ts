import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Diagram } from '../../../../logic/games/risk/editor/diagram';
import type { Draft } from '../../../../logic/games/risk/editor/draft';
import type { Timeline } from '../../../../logic/games/risk/editor/timeline';
import type { ToolState } from '../../../../logic/games/risk/editor/tools';
import type { Fault } from '../../../../logic/games/risk/map/faults';
import type { MapReport } from '../../../../logic/games/risk/map/read-map';
import type { Result } from '../../../../logic/result';
import type { Message } from '../../../../logic/text/message';
import type { MapFraming, MapKeys } from '../map-mirror';

export type Tab = 'territory' | 'continents' | 'map' | 'faults';

/** What the status line says in place of the tool's prompt. */
export interface Status {
  readonly text: Message;
  readonly isWarning: boolean;
}

/** A change to the draft, which may be refused. */
export type Edit = (draft: Draft) => Draft | Result<Draft>;

/** What the editor's panels can see and ask for. */
export interface EditorControls extends MapKeys {
  readonly timeline: ReadonlySignal<Timeline<Draft>>;
  readonly draft: ReadonlySignal<Draft>;
  readonly report: ReadonlySignal<MapReport>;
  readonly diagram: ReadonlySignal<Diagram>;
  readonly tools: ReadonlySignal<ToolState>;
  readonly isChanged: ReadonlySignal<boolean>;
  readonly tab: Signal<Tab>;
  /** Whether the panels are put away, on a screen that has no room for both them and the map. */
  readonly isFolded: Signal<boolean>;
  readonly status: ReadonlySignal<Status | null>;
  readonly framing: MapFraming;
  /** Returns why it was refused, or null. Edits of one `run` replace each other until it is ended. */
  edit(change: Edit, run?: string | null): Message | null;
  endRun(): void;
  setTools(change: Partial<ToolState>): void;
  showPanel(tab: Tab): void;
  addTerritory(): void;
  showFault(fault: Fault): void;
  say(text: Message): void;
  refuse(text: Message): void;
  undo(): void;
  redo(): void;
}

export interface PanelProps {
  readonly controls: EditorControls;
}

/** Makes a change, and says so in the status line if it is refused. */
export function editOrRefuse(controls: EditorControls, change: Edit): void {
  const refusal = controls.edit(change);
  if (refusal !== null) controls.refuse(refusal);
}
