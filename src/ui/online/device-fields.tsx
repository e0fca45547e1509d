import type { VNode } from 'preact';
import { playerName } from '../../logic/match/players';
import { t } from '../../platform/language';
import { tablesAllowHints } from '../../platform/online/table-options';
import { Fold, Switch } from '../forms/fields';
import type { Seats } from '../players/seat-field';

/** The part of a set-up that puts any person's seat on another device. */
export function DeviceFields({ seats }: { readonly seats: Seats }): VNode | null {
  const people = [...seats.players.entries()].filter(([, { kind }]) => kind === 'human');
  const remote = people.filter(([, { isRemote }]) => isRemote).length;
  if (people.length === 0) return null;
  const summary =
    remote === 0
      ? t('Everyone plays at this screen')
      : remote === people.length
        ? t('This screen is the shared board')
        : t('{remote, plural, one {# player joins} other {# players join}} by invitation', { remote });
  return (
    <>
      <Fold title={t('Other devices')} summary={summary}>
        {people.map(([seat, player]) => (
          <Switch
            key={seat}
            label={t('On another device: {name}', { name: playerName(player) })}
            value={player.isRemote === true}
            onChange={(isRemote) => seats.setRemote(seat, isRemote)}
          />
        ))}
        {remote > 0 && (
          <Switch
            label={t('Allow hints')}
            value={tablesAllowHints.value}
            onChange={(isOn) => (tablesAllowHints.value = isOn)}
          />
        )}
        <p class="muted">
          {t('With every seat on another device, this screen shows the board for all to see.')}
        </p>
      </Fold>
      {seats.serverFault && (
        <p class="fault" role="alert">
          {t(seats.serverFault)}
        </p>
      )}
    </>
  );
}
