import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../../../platform/language';

const PAGE = 50;

/** The first rows of a list that a file could make endless, and the button that shows more. */
export function usePaged<Row>(rows: readonly Row[]): [shown: readonly Row[], more: VNode | null] {
  const count = useSignal(PAGE);
  const left = rows.length - count.value;
  const more = (
    <button type="button" class="button" onClick={() => (count.value += PAGE)}>
      {t('Show more ({left, number} left)', { left })}
    </button>
  );
  return [rows.slice(0, count.value), left > 0 ? more : null];
}
