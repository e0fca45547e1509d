import type { VNode } from 'preact';
import type { Tournament } from '../../../../logic/games/risk/tournament/files';
import { gameCount } from '../../../../logic/games/risk/tournament/settings';
import { counted } from '../../../../logic/text/words';
import { mapsOf, namesOf } from './wording';
import { moment } from '../../../players/moment';

interface KeptListProps {
  readonly kept: readonly Tournament[];
  readonly open: (id: string) => void;
}

export function KeptList({ kept, open }: KeptListProps): VNode | null {
  if (kept.length === 0) return null;
  return (
    <section class="card stack kept" aria-label="Kept reports">
      <h2>Kept reports</h2>
      {kept.map(({ id, startedAt, settings }) => (
        <button key={id} type="button" class="button" onClick={() => open(id)}>
          <b>{namesOf(settings).join(' v ')}</b>{' '}
          <span class="muted">
            {counted(gameCount(settings), 'game')} on {mapsOf(settings)} · {moment(startedAt)}
          </span>
        </button>
      ))}
    </section>
  );
}
