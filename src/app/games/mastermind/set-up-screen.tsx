import { CalendarDays } from 'lucide-preact';
import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { spaceFault } from '../../../logic/games/mastermind/codes';
import { BREAKER, DEFAULT_OPTIONS, mastermind } from '../../../logic/games/mastermind/rules';
import {
  dailyOptions,
  inSeats,
  optionsOf,
  playersOf,
  readSetUp,
  type SetUp,
} from '../../../logic/games/mastermind/set-up';
import type { Mastermind, View } from '../../../logic/games/mastermind/types';
import { originOfDaily } from '../../../logic/match/daily';
import { queryOf } from '../../../logic/match/link';
import { Failure } from '../../../logic/result';
import { today } from '../../../platform/calendar';
import { t } from '../../../platform/language';
import { readDailyAttempts } from '../../../platform/players/daily-attempts';
import { resultFor } from '../../../platform/players/results';
import type { MastermindScene } from '../../../scenes/games/mastermind/scene';
import { SetUpFields } from '../../../ui/games/mastermind/set-up';
import { SetUpForm } from '../../../ui/forms/set-up-form';
import { Table } from '../../../ui/table/table';
import { FollowingStage } from '../../shared/stage/following-stage';
import type { SetUpProps } from '../../shared/game-page';
import { useStored } from '../../shared/loading';
import { useSetUp, type SetUpKind } from '../../shared/set-up/set-up';

const KIND: SetUpKind<SetUp> = {
  game: mastermind.id,
  read: readSetUp,
  write: queryOf,
  names: ({ name, friend }) => [name, friend],
  players: playersOf,
};

export function SetUpScreen({ query, start, ...otherWays }: SetUpProps<Mastermind>): VNode {
  const { setUp, fields, linkFaults, settle } = useSetUp(KIND, query);
  const origin = originOfDaily(mastermind.id, today(), fields.seats.players[0]);
  const daily = useStored(
    useCallback((records) => resultFor(records, { id: origin, seats: fields.seats.players }), [origin]),
  );
  const isDailyPlayed = (daily?.ok === true && daily.value !== null) || readDailyAttempts().includes(origin);

  const create = async (): Promise<MastermindScene> => {
    const { MastermindScene } = await import('../../../scenes/games/mastermind/scene');
    return new MastermindScene(emptyBoard(setUp.peek()));
  };
  const begin = (): void => start(optionsOf(setUp.value), inSeats(setUp.value, settle()));
  const beginDaily = (): void => start(dailyOptions(today(), !isDailyPlayed), settle(), origin);
  const board = <FollowingStage create={create} follow={(scene) => scene.draw(emptyBoard(setUp.value))} />;
  return (
    <Table board={board} aspect={0.75} preview>
      <SetUpForm {...otherWays} linkFaults={linkFaults} fault={spaceFault(setUp.value)} start={begin}>
        <SetUpFields {...fields} />
        {setUp.value.mode === 'solo' && (
          <button type="button" class="button" onClick={beginDaily}>
            <CalendarDays size={18} /> {isDailyPlayed ? t('Daily code · played') : t('Daily code')}
          </button>
        )}
      </SetUpForm>
    </Table>
  );
}

// With repeats every size is a game, so there is a picture even while the chosen one is not.
function emptyBoard({ pegs, colours, tries }: SetUp): View {
  const state = mastermind.setUp({ ...DEFAULT_OPTIONS, pegs, colours, tries, repeats: true }, 0);
  if (!state.ok) throw new Failure(state.reason);
  return mastermind.view(state.value, BREAKER);
}
