import { useSignal } from '@preact/signals';
import { CircleAlert, Info, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dropLine, mendLine } from '../../../../logic/games/risk/editor/unread';
import { describeFault, type Fault } from '../../../../logic/games/risk/map/faults';
import { t } from '../../../../platform/language';
import { IconButton } from '../../../forms/icon-button';
import { editOrRefuse, type PanelProps } from './controls';
import { EntryForm } from './entry-form';
import { usePaged } from './paged';

export function FaultsPanel({ controls }: PanelProps): VNode {
  const { errors, warnings } = controls.report.value;
  const opened = useSignal<Fault | null>(null);
  const [faults, more] = usePaged<Fault>([...errors, ...warnings]);
  const open = (fault: Fault): void => {
    opened.value = fault;
    controls.showFault(fault);
  };
  const openItem = useRef<HTMLLIElement>(null);
  // In a low panel, a fault's remedy would open out of sight.
  useLayoutEffect(() => {
    openItem.current?.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }, [opened.value]);
  return (
    <>
      {errors.length === 0 && <p>{t('No faults: this map can be played.')}</p>}
      <ul class="faults" aria-label={t('Faults')}>
        {faults.map((fault, place) => (
          <li key={place} ref={fault === opened.value ? openItem : null}>
            <button type="button" aria-expanded={fault === opened.value} onClick={() => open(fault)}>
              {place < errors.length ? (
                <CircleAlert class="fault" size={18} aria-label={t('Fault')} />
              ) : (
                <Info size={18} aria-label={t('Warning')} />
              )}
              {t(describeFault(fault))}
            </button>
            {fault === opened.value && !fault.more && <Remedy controls={controls} fault={fault} />}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

/** The way to whatever mends a fault. */
function Remedy({ controls, fault }: PanelProps & { readonly fault: Fault }): VNode {
  const { territories, unread } = controls.draft.value.document;
  const { selected } = controls.tools.value;
  const subject = fault.about?.[0];
  if (subject && 'code' in subject) {
    const place = unread.indexOf(subject);
    return (
      <EntryForm
        controls={controls}
        label={t('The line, as a Conquest file has it')}
        action={t('Mend')}
        start={subject.text}
        change={(draft, text) => mendLine(draft, place, text)}
      >
        <IconButton
          icon={Trash2}
          label={t('Delete the line')}
          onClick={() => editOrRefuse(controls, (draft) => dropLine(draft, place))}
        />
      </EntryForm>
    );
  }
  const isOfContinents = ['no-continents', 'empty-continent', 'duplicate-continent'].includes(fault.code);
  const label = isOfContinents
    ? t('Edit the continents')
    : selected === null
      ? t('Edit the territories')
      : t('Edit {name}', { name: territories[selected].name });
  return (
    <button
      type="button"
      class="button"
      onClick={() => (controls.tab.value = isOfContinents ? 'continents' : 'territory')}
    >
      {label}
    </button>
  );
}
