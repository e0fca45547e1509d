import { Image, Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  addKey,
  removeKey,
  renameMap,
  setBackdrop,
  setKey,
  setValue,
} from '../../../../logic/games/risk/editor/header';
import { labelsOf } from '../../../../logic/games/risk/map/pictures';
import { t } from '../../../../platform/language';
import { Switch } from '../../../forms/fields';
import { IconButton } from '../../../forms/icon-button';
import { editOrRefuse, type PanelProps } from './controls';
import { EntryForm } from './entry-form';
import { LiveField } from './live-field';
import { usePaged } from './paged';

export function MapPanel({
  controls,
  pickPicture,
}: PanelProps & { readonly pickPicture: () => void }): VNode {
  const { name, pictures, document } = controls.draft.value;
  const labels = labelsOf(pictures);
  const [header, more] = usePaged(document.header);
  return (
    <>
      <label class="field">
        <span class="eyebrow">{t('Name of the map')}</span>
        <LiveField controls={controls} label={t('Name of the map')} value={name} change={renameMap} />
      </label>
      <div class="line">
        <button type="button" class="button" onClick={pickPicture}>
          <Image size={18} /> {labels.length > 0 ? t('Change the picture') : t('Set a background picture')}
        </button>
        {labels.length > 0 && (
          <IconButton
            icon={Trash2}
            label={t('Remove the picture')}
            onClick={() => editOrRefuse(controls, (draft) => setBackdrop(draft, null))}
          />
        )}
      </div>
      <p class="muted">
        {t(
          'White regions inside dark lines become the territories’ shapes. Any other picture is only for tracing.',
        )}
      </p>
      <Switch
        label={t('Wraps from side to side')}
        value={controls.diagram.value.wraps}
        onChange={(on) => editOrRefuse(controls, (draft) => setKey(draft, 'wrap', on ? 'yes' : 'no'))}
      />
      <fieldset class="field">
        <legend class="eyebrow">{t('Header', undefined, 'map file')}</legend>
        {header.map(([key, value], place) => (
          <div key={place} class="line">
            <span class="key">{key}</span>
            <LiveField
              controls={controls}
              label={key}
              value={value}
              change={(draft, text) => setValue(draft, place, text)}
            />
            <IconButton
              icon={X}
              label={t('Remove {key}', { key })}
              onClick={() => editOrRefuse(controls, (draft) => removeKey(draft, place))}
            />
          </div>
        ))}
        {more}
        <EntryForm controls={controls} label={t('A new key')} action={t('Add')} start="" change={addKey} />
      </fieldset>
    </>
  );
}
