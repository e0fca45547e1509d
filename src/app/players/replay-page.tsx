import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { PREFIX } from '../../logic/players/keys';
import { withCurrentNames } from '../../logic/players/people';
import { msg } from '../../logic/text/message';
import { t } from '../../platform/language';
import { returnTo } from '../../platform/navigation';
import { accounts } from '../../platform/players/current-player';
import { resultFor } from '../../platform/players/results';
import { store } from '../../platform/storage/storage';
import { CannotReplay } from '../../ui/players/replay-card';
import { Header } from '../../ui/shell/header';
import { CATALOGUE, titleOf } from '../games/catalogue';
import { useLoaded } from '../shared/loading';

/** The replay of the finished game whose result has an id. */
export function ReplayPage({ id }: { readonly id: string }): VNode {
  const loaded = useLoaded(
    useCallback(async () => {
      const result = await resultFor(store, { id, seats: [] });
      const game = await CATALOGUE.find((entry) => entry.id === result?.game)?.loadPage();
      return { result, game, record: result && (await store.get(PREFIX.save + result.save)) };
    }, [id]),
  );
  const { result, game, record } = loaded ?? {};
  return (
    <>
      <Header
        title={result ? t('Replay of {title}', { title: titleOf(result.game) }) : t('Replay')}
        back={{ label: t('History'), onClick: () => returnTo('history') }}
      />
      {result && game?.Replay ? (
        <game.Replay record={record} seats={withCurrentNames(result.seats, accounts.value)} />
      ) : (
        loaded && <CannotReplay reason={msg('It is not on this device.')} />
      )}
    </>
  );
}
