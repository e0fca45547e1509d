import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { PREFIX } from '../../logic/players/keys';
import { refreshed } from '../../logic/players/people';
import type { GameResult } from '../../logic/players/result';
import { accounts } from '../../platform/players/roster';
import { store } from '../../platform/storage';
import { Header } from '../../ui/header';
import { CATALOGUE, titleOf } from '../catalogue';
import { useLoaded } from '../loading';

export function ReplayPage({
  result,
  close,
}: {
  readonly result: GameResult;
  readonly close: () => void;
}): VNode {
  const load = useCallback(
    () =>
      Promise.all([
        CATALOGUE.find(({ id }) => id === result.game)?.loadReplay?.(),
        store.get(PREFIX.save + result.save),
      ]),
    [result],
  );
  const [game, record] = useLoaded(load) ?? [];
  return (
    <>
      <Header title={`Replay of ${titleOf(result.game)}`} back={{ label: 'History', onClick: close }} />
      {game && <game.Replay record={record} seats={refreshed(result.seats, accounts.value)} />}
    </>
  );
}
