import { useSignal, useSignalEffect } from '@preact/signals';
import { CalendarDays } from 'lucide-preact';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { spaceFault } from '../../logic/mastermind/codes';
import { BREAKER, DEFAULT_OPTIONS, mastermind } from '../../logic/mastermind/rules';
import {
  dailyOptions,
  inSeats,
  optionsOf,
  playersOf,
  readSetUp,
  type SetUp,
} from '../../logic/mastermind/set-up';
import type { Mastermind, View } from '../../logic/mastermind/types';
import { originOfDaily } from '../../logic/match/daily';
import { queryOf } from '../../logic/match/link';
import { today } from '../../platform/calendar';
import { resultFor } from '../../platform/players/ledger';
import type { MastermindScene } from '../../scenes/mastermind/scene';
import { SetUpFields } from '../../ui/mastermind/set-up';
import { SetUpForm } from '../../ui/set-up-form';
import { Table } from '../../ui/table';
import type { SetUpProps } from '../game-page';
import { openingChoices, rememberChoices } from '../last-set-up';
import { useStored } from '../loading';
import { useSeats } from '../players/seats';
import { StageHost } from '../stage-host';

export function SetUpScreen({ query, start, ...otherWays }: SetUpProps<Mastermind>): VNode {
  const choices = useMemo(() => openingChoices(mastermind.id, query), [query]);
  const opening = useMemo(() => readSetUp(choices), [choices]);
  const setUp = useSignal(opening.setUp);
  const seats = useSeats(choices, [opening.setUp.name, opening.setUp.friend], playersOf(setUp.value));
  const scene = useSignal<MastermindScene | null>(null);
  const origin = originOfDaily(mastermind.id, today(), seats.players[0]);
  const daily = useStored(useCallback((records) => resultFor(records, origin), [origin]));
  const isDailyPlayed = daily?.ok === true && daily.value !== null;

  const createScene = useCallback(async () => {
    const { MastermindScene } = await import('../../scenes/mastermind/scene');
    return (scene.value = new MastermindScene(emptyBoard(setUp.peek())));
  }, [scene, setUp]);
  useSignalEffect(() => scene.value?.draw(emptyBoard(setUp.value)));

  const remember = (): void => rememberChoices(mastermind.id, { ...queryOf(setUp.value), ...seats.query });
  const begin = (): void => {
    remember();
    start(optionsOf(setUp.value), inSeats(setUp.value, seats.players));
  };
  const beginDaily = (): void => {
    remember();
    start(dailyOptions(today(), !isDailyPlayed), seats.players, origin);
  };
  return (
    <Table board={<StageHost create={createScene} />} aspect={0.75} preview>
      <SetUpForm {...otherWays} linkFaults={opening.faults} fault={spaceFault(setUp.value)} start={begin}>
        <SetUpFields
          seats={seats}
          setUp={setUp.value}
          change={(change) => (setUp.value = { ...setUp.value, ...change })}
        />
        {setUp.value.mode === 'solo' && (
          <button type="button" class="button" onClick={beginDaily}>
            <CalendarDays size={18} /> Daily code{isDailyPlayed && ' · played'}
          </button>
        )}
      </SetUpForm>
    </Table>
  );
}

// With repeats every size is a game, so there is a picture even while the chosen one is not.
function emptyBoard({ pegs, colours, tries }: SetUp): View {
  const state = mastermind.setUp({ ...DEFAULT_OPTIONS, pegs, colours, tries, repeats: true }, 0);
  if (!state.ok) throw new Error(state.reason);
  return mastermind.view(state.value, BREAKER);
}
