import { useSignal, useSignalEffect } from '@preact/signals';
import { ClipboardPaste } from 'lucide-preact';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { chess, DEFAULT_OPTIONS } from '../../logic/chess/rules';
import { optionsOf, readSetUp, seatsOf, setUpFault, type SetUp } from '../../logic/chess/set-up';
import type { ChessGame, State } from '../../logic/chess/types';
import { queryOf } from '../../logic/match/link';
import type { ChessScene, Seating } from '../../scenes/chess/scene';
import { SetUpFields } from '../../ui/chess/set-up';
import { useDroppedFiles } from '../../ui/dropping';
import { SetUpForm } from '../../ui/set-up-form';
import { Table } from '../../ui/table';
import type { SetUpProps } from '../game-page';
import { openingChoices, rememberChoices } from '../last-set-up';
import { useSeats } from '../players/seats';
import { StageHost } from '../stage-host';
import { bringIn } from './files';

export function SetUpScreen({ query, start, lobby, ...otherWays }: SetUpProps<ChessGame>): VNode {
  const choices = useMemo(() => openingChoices(chess.id, query), [query]);
  const opening = useMemo(() => readSetUp(choices), [choices]);
  const setUp = useSignal(opening.setUp);
  const seats = useSeats(choices, [opening.setUp.first, opening.setUp.second], seatsOf(setUp.value));
  const scene = useSignal<ChessScene | null>(null);

  const createScene = useCallback(async () => {
    const { ChessScene } = await import('../../scenes/chess/scene');
    return (scene.value = new ChessScene(preview(setUp.peek()), seatingOf(setUp.peek())));
  }, [scene, setUp]);
  useSignalEffect(() => {
    scene.value?.draw(preview(setUp.value));
    scene.value?.seat(seatingOf(setUp.value));
  });
  useDroppedFiles(([file]) => void bringIn(lobby, file));

  const begin = (): void => {
    // A FEN is for one game, and would be a surprise at the next.
    const lasting = setUp.value.start === 'fen' ? { start: 'usual' } : {};
    rememberChoices(chess.id, { ...queryOf(setUp.value), fen: '', ...lasting, ...seats.query });
    start(optionsOf(setUp.value), seats.players);
  };
  return (
    <Table board={<StageHost create={createScene} />} aspect={1} preview>
      <SetUpForm
        {...otherWays}
        openFile={(file) => void bringIn(lobby, file)}
        linkFaults={opening.faults}
        fault={setUpFault(setUp.value)}
        start={begin}
      >
        <SetUpFields
          seats={seats}
          setUp={setUp.value}
          change={(change) => (setUp.value = { ...setUp.value, ...change })}
        />
        <button type="button" class="button" onClick={() => void bringIn(lobby)}>
          <ClipboardPaste size={18} /> Import a game to review
        </button>
      </SetUpForm>
    </Table>
  );
}

// The usual start stands in for a FEN that cannot be used.
function preview(setUp: SetUp): State {
  const state = [optionsOf(setUp), DEFAULT_OPTIONS]
    .map((options) => chess.setUp(options, 0))
    .find((some) => some.ok);
  if (state === undefined) throw new Error('The usual start was refused.');
  return state.value;
}

function seatingOf({ opponent, white }: SetUp): Seating {
  return { bottom: opponent !== 'human' && white === 'second' ? 'black' : 'white', isFacing: false };
}
