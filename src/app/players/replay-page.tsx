import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { PREFIX } from '../../logic/players/keys';
import { refreshed } from '../../logic/players/people';
import { returnTo } from '../../platform/navigation';
import { resultFor } from '../../platform/players/ledger';
import { accounts } from '../../platform/players/roster';
import { store } from '../../platform/storage/storage';
import { Header } from '../../ui/shell/header';
import { CannotReplay } from '../../ui/players/replay-card';
import { CATALOGUE, titleOf } from '../games/catalogue';
import { useLoaded } from '../shared/loading';

/** The replay of the finished game whose result has an id. */
export function ReplayPage({ id }: { readonly id: string }): VNode {
  const loaded = useLoaded(
    useCallback(async () => {
      const result = await resultFor(store, { id, seats: [] });
      const game = await CATALOGUE.find((entry) => entry.id === result?.game)?.loadReplay?.();
      return { result, game, record: result && (await store.get(PREFIX.save + result.save)) };
    }, [id]),
  );
  const { result, game, record } = loaded ?? {};
  return (
    <>
      <Header
        title={result ? `Replay of ${titleOf(result.game)}` : 'Replay'}
        back={{ label: 'History', onClick: () => returnTo('history') }}
      />
      {result && game ? (
        <game.Replay record={record} seats={refreshed(result.seats, accounts.value)} />
      ) : (
        loaded && <CannotReplay reason="It is not on this device." />
      )}
    </>
  );
}
