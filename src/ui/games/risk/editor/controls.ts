import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Result } from '../../../../logic/result';
import type { Draft } from '../../../../logic/games/risk/editor/draft';
import type { Plan } from '../../../../logic/games/risk/editor/plan';
import type { Timeline } from '../../../../logic/games/risk/editor/timeline';
import type { Hand } from '../../../../logic/games/risk/editor/tools';
import type { Fault } from '../../../../logic/games/risk/map/faults';
import type { MapReport } from '../../../../logic/games/risk/map/read-map';
import type { ShownRefusal } from '../../../cards/turn';
import type { MapFraming, MapKeys } from '../map-mirror';

export type Tab = 'territory' | 'continents' | 'map' | 'faults';

/** A change to the draft, which may be refused. */
export type Edit = (draft: Draft) => Draft | Result<Draft>;

/** What the editor's panels can see and ask for. */
export interface EditorControls extends MapKeys {
  readonly timeline: ReadonlySignal<Timeline<Draft>>;
  readonly draft: ReadonlySignal<Draft>;
  readonly report: ReadonlySignal<MapReport>;
  readonly plan: ReadonlySignal<Plan>;
  readonly hand: ReadonlySignal<Hand>;
  readonly isChanged: ReadonlySignal<boolean>;
  readonly tab: Signal<Tab>;
  readonly refusal: ReadonlySignal<ShownRefusal | null>;
  readonly said: ReadonlySignal<string | null>;
  readonly framing: MapFraming;
  /** Returns why it was refused, or null. Edits of one `run` replace each other until it is ended. */
  edit(change: Edit, run?: string | null): string | null;
  endRun(): void;
  hold(change: Partial<Hand>): void;
  addTerritory(): void;
  showFault(fault: Fault): void;
  say(text: string): void;
  refuse(text: string): void;
  undo(): void;
  redo(): void;
}

export interface PanelProps {
  readonly controls: EditorControls;
}

/** Makes a change, and says so in the status line if it is refused. */
export function attempt(controls: EditorControls, change: Edit): void {
  const refusal = controls.edit(change);
  if (refusal !== null) controls.refuse(refusal);
}
