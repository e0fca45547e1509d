import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { colourOf, continentLand } from '../../../../logic/games/risk/colours';
import {
  addContinent,
  deleteContinent,
  renameContinent,
  setBonus,
} from '../../../../logic/games/risk/editor/continents';
import { msg } from '../../../../logic/text/message';
import { t } from '../../../../platform/language';
import { IconButton } from '../../../forms/icon-button';
import { rich } from '../../../shell/rich-text';
import { editOrRefuse, type PanelProps } from './controls';
import { LiveField } from './live-field';
import { NEW_NAMES } from './new-names';

export function ContinentsPanel({ controls }: PanelProps): VNode {
  const { continents } = controls.draft.value.document;
  const { markers } = controls.diagram.value;
  const add = (): void => {
    editOrRefuse(controls, (draft) => addContinent(draft, NEW_NAMES.continent));
    controls.setTools({ continent: continents.length });
  };
  const remove = (place: number): void => {
    const chosen = controls.tools.peek().continent;
    editOrRefuse(controls, (draft) => deleteContinent(draft, place));
    if (chosen > place) controls.setTools({ continent: chosen - 1 });
    if (markers.some(({ continent }) => continent === place))
      controls.say(msg('Use Assign to give its territories a continent.'));
  };
  return (
    <>
      {continents.length > 0 && (
        <p class="line columns eyebrow" aria-hidden="true">
          <span>{t('Territories and name')}</span> {t('Bonus')}
        </p>
      )}
      {continents.map(({ name, bonus }, place) => (
        <div key={place} class="line field">
          <span class="swatch" style={{ background: continentLand(colourOf({ continents }, place)) }}>
            {rich(
              '{count, number}<unseen> {count, plural, one {territory} other {territories}}</unseen>',
              { count: markers.filter(({ continent }) => continent === place).length },
              { unseen: (words) => <span class="unseen">{words}</span> },
            )}
          </span>
          <LiveField
            controls={controls}
            label={t('Name of continent {number}', { number: place + 1 })}
            value={name}
            change={(draft, text) => renameContinent(draft, place, text)}
          />
          <LiveField
            controls={controls}
            label={t('Bonus of continent {number}', { number: place + 1 })}
            value={String(bonus)}
            isNumber
            change={(draft, text) => setBonus(draft, place, text)}
          />
          <IconButton icon={Trash2} label={t('Delete {name}', { name })} onClick={() => remove(place)} />
        </div>
      ))}
      <button type="button" class="button" onClick={add}>
        <Plus size={18} /> {t('Add a continent')}
      </button>
    </>
  );
}
