import type { VNode } from 'preact';
import { t } from '../../../../platform/language';
import './tournament.css';

interface ProgressProps {
  readonly done: number;
  readonly total: number;
  readonly cancel: () => void;
}

/** Shown while games are played unseen. */
export function Progress({ done, total, cancel }: ProgressProps): VNode {
  return (
    <main class="page">
      <div class="card stack">
        <div role="status">
          <h2>{t('Playing the games…')}</h2>
        </div>
        <progress aria-label={t('Games played')} value={done} max={total} />
        <p>{t('{done, number} of {total, number} played. Cancelling keeps those.', { done, total })}</p>
        <button type="button" class="button" onClick={cancel}>
          {t('Cancel')}
        </button>
      </div>
    </main>
  );
}
