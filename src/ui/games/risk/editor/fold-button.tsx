import { ChevronDown, ChevronUp } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../platform/language';
import type { PanelProps } from './controls';

/** Trades the panels for a larger map. Only an upright phone shows it. */
export function FoldButton({ controls: { isFolded } }: PanelProps): VNode {
  const Icon = isFolded.value ? ChevronUp : ChevronDown;
  return (
    <button
      type="button"
      class="button fold"
      aria-expanded={!isFolded.value}
      onClick={() => (isFolded.value = !isFolded.value)}
    >
      <Icon size={20} /> {t('Panels')}
    </button>
  );
}
