import type { VNode } from 'preact';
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
          <h2>Playing the games…</h2>
        </div>
        <progress aria-label="Games played" value={done} max={total} />
        <p>
          {done.toLocaleString('en-GB')} of {total.toLocaleString('en-GB')} played. Cancelling keeps those.
        </p>
        <button type="button" class="button" onClick={cancel}>
          Cancel
        </button>
      </div>
    </main>
  );
}
