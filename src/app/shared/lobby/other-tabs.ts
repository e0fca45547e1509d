import { computed } from '@preact/signals';
import { writeReports } from '../../../platform/storage/saves';

/** Calls `returned` when this tab is looked at again, and `overtaken` when another's move kept its own from being stored. */
export function followOtherTabs(
  game: string,
  signal: AbortSignal,
  returned: () => void,
  overtaken: () => void,
): void {
  window.addEventListener('focus', returned, { signal });
  document.addEventListener('visibilitychange', () => !document.hidden && returned(), { signal });
  const report = computed(() => writeReports.value[game]);
  const stop = report.subscribe((latest) => latest?.status === 'stale' && overtaken());
  signal.addEventListener('abort', stop);
}
