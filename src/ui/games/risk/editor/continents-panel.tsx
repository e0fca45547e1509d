import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  addContinent,
  deleteContinent,
  renameContinent,
  setBonus,
} from '../../../../logic/games/risk/editor/continents';
import { colourOf, continentLand } from '../../../../logic/games/risk/livery';
import { IconButton } from '../../../forms/icon-button';
import { attempt, type PanelProps } from './controls';
import { LiveField } from './live-field';

export function ContinentsPanel({ controls }: PanelProps): VNode {
  const { continents } = controls.draft.value.document;
  const { pins } = controls.plan.value;
  const add = (): void => {
    attempt(controls, (draft) => addContinent(draft));
    controls.hold({ continent: continents.length });
  };
  const remove = (place: number): void => {
    const held = controls.hand.peek().continent;
    attempt(controls, (draft) => deleteContinent(draft, place));
    if (held > place) controls.hold({ continent: held - 1 });
    if (pins.some(({ continent }) => continent === place))
      controls.say('Use Assign to give its territories a continent.');
  };
  return (
    <>
      {continents.length > 0 && (
        <p class="line columns eyebrow" aria-hidden="true">
          <span>Territories and name</span> Bonus
        </p>
      )}
      {continents.map(({ name, bonus }, place) => (
        <div key={place} class="line field">
          <span class="swatch" style={{ background: continentLand(colourOf({ continents }, place)) }}>
            {pins.filter(({ continent }) => continent === place).length}
            <span class="unseen"> territories</span>
          </span>
          <LiveField
            controls={controls}
            label={`Name of continent ${place + 1}`}
            value={name}
            change={(draft, text) => renameContinent(draft, place, text)}
          />
          <LiveField
            controls={controls}
            label={`Bonus of continent ${place + 1}`}
            value={String(bonus)}
            isNumber
            change={(draft, text) => setBonus(draft, place, text)}
          />
          <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => remove(place)} />
        </div>
      ))}
      <button type="button" class="button" onClick={add}>
        <Plus size={18} /> Add a continent
      </button>
    </>
  );
}
