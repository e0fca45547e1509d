import type { VNode } from 'preact';
import type { Tournament } from '../../../../logic/games/risk/tournament/files';
import { gameCount, namesOf } from '../../../../logic/games/risk/tournament/settings';
import { msg } from '../../../../logic/text/message';
import { t } from '../../../../platform/language';
import { moment } from '../../../players/moment';
import { mapsOf } from './wording';

interface KeptListProps {
  readonly kept: readonly Tournament[];
  readonly open: (id: string) => void;
}

export function KeptList({ kept, open }: KeptListProps): VNode | null {
  if (kept.length === 0) return null;
  return (
    <section class="card stack kept" aria-label={t('Kept reports')}>
      <h2>{t('Kept reports')}</h2>
      {kept.map(({ id, startedAt, settings }) => (
        <button key={id} type="button" class="button" onClick={() => open(id)}>
          <b>{t(namesOf(settings).reduce((one, other) => msg('{one} v {other}', { one, other })))}</b>{' '}
          <span class="muted">
            {t('{games, plural, one {# game} other {# games}} on {maps} · {date}', {
              games: gameCount(settings),
              maps: mapsOf(settings),
              date: moment(startedAt),
            })}
          </span>
        </button>
      ))}
    </section>
  );
}
