import { Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { promptOf, withTool } from '../../../../logic/games/risk/editor/tools';
import { Segments, Select } from '../../../forms/fields';
import { IconButton } from '../../../forms/icon-button';
import type { PanelProps } from './controls';

export const TOOLS = [
  ['select', 'Select'],
  ['add', 'Add'],
  ['border', 'Border'],
  ['assign', 'Assign'],
] as const;

const WAYS = [
  ['two', 'Two-way'],
  ['one', 'One-way'],
] as const;

/** The tools, and what the one in hand is waiting for. */
export function ToolBar({ controls }: PanelProps): VNode {
  const [draft, hand, refusal] = [controls.draft.value, controls.hand.value, controls.refusal.value];
  const { past, future } = controls.timeline.value;
  const continents = draft.document.continents.map(({ name }, place) => [String(place), name] as const);
  return (
    <section class="card tool-bar">
      <div class="line">
        <Segments
          label="Tool"
          choices={TOOLS}
          value={hand.tool === 'move' ? 'select' : hand.tool}
          onChange={(tool) => controls.hold(withTool(hand, tool))}
        />
        <IconButton icon={Undo2} label="Undo" isIdle={past.length === 0} onClick={() => controls.undo()} />
        <IconButton icon={Redo2} label="Redo" isIdle={future.length === 0} onClick={() => controls.redo()} />
      </div>
      <div class="line prompt">
        <div role="status">
          <p key={refusal} class={refusal ? 'fault shake' : undefined}>
            {refusal?.text ?? controls.said.value ?? promptOf(draft, hand)}
          </p>
        </div>
        {hand.tool === 'border' && (
          <Select
            label="New borders"
            choices={WAYS}
            value={hand.oneWay ? 'one' : 'two'}
            onChange={(way) => controls.hold({ oneWay: way === 'one' })}
          />
        )}
        {['add', 'assign'].includes(hand.tool) && continents.length > 0 && (
          <Select
            label="Into continent"
            choices={continents}
            value={String(hand.continent)}
            onChange={(place) => controls.hold({ continent: Number(place) })}
          />
        )}
      </div>
    </section>
  );
}
