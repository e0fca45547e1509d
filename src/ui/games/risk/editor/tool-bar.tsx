import { Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { promptOf, withTool } from '../../../../logic/games/risk/editor/tools';
import { msg } from '../../../../logic/text/message';
import { t } from '../../../../platform/language';
import { Segments, Select } from '../../../forms/fields';
import { IconButton } from '../../../forms/icon-button';
import type { PanelProps } from './controls';

export const TOOLS = [
  ['select', msg('Select', undefined, 'tool')],
  ['add', msg('Add', undefined, 'tool')],
  ['border', msg('Border', undefined, 'tool')],
  ['assign', msg('Assign', undefined, 'tool')],
] as const;

/** The tools, and what the chosen one is waiting for. */
export function ToolBar({ controls }: PanelProps): VNode {
  const draft = controls.draft.value;
  const tools = controls.tools.value;
  const status = controls.status.value;
  const warning = status?.isWarning ? status : null;
  const { past, future } = controls.timeline.value;
  const continents = draft.document.continents.map(({ name }, place) => [String(place), name] as const);
  return (
    <section class="card tool-bar">
      <div class="line">
        <Segments
          label={t('Tool')}
          choices={TOOLS.map(([tool, name]) => [tool, t(name)] as const)}
          value={tools.tool === 'move' ? 'select' : tools.tool}
          onChange={(tool) => controls.setTools(withTool(tools, tool))}
        />
        <IconButton
          icon={Undo2}
          label={t('Undo')}
          isIdle={past.length === 0}
          onClick={() => controls.undo()}
        />
        <IconButton
          icon={Redo2}
          label={t('Redo')}
          isIdle={future.length === 0}
          onClick={() => controls.redo()}
        />
      </div>
      <div class="line prompt">
        <div role="status">
          <p key={warning} class={warning ? 'fault shake' : undefined}>
            {t(status?.text ?? promptOf(draft, tools))}
          </p>
        </div>
        {tools.tool === 'border' && (
          <Select
            label={t('New borders')}
            choices={[
              ['two', t('Two-way')],
              ['one', t('One-way')],
            ]}
            value={tools.oneWay ? 'one' : 'two'}
            onChange={(way) => controls.setTools({ oneWay: way === 'one' })}
          />
        )}
        {['add', 'assign'].includes(tools.tool) && continents.length > 0 && (
          <Select
            label={t('Into continent')}
            choices={continents}
            value={String(tools.continent)}
            onChange={(place) => controls.setTools({ continent: Number(place) })}
          />
        )}
      </div>
    </section>
  );
}
