import type { Signal } from '@preact/signals';
import { Play } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Account } from '../../logic/players/accounts';
import { endingOf, type Filter } from '../../logic/players/history';
import { labelOf, seatName } from '../../logic/players/people';
import type { GameResult } from '../../logic/players/result';
import type { Ranked } from '../../logic/players/tally';
import { wholeNumber } from '../../logic/schema';
import { clockTime, counted } from '../../logic/text/words';
import { goInto } from '../../platform/navigation';
import { ReviewButton } from '../cards/ending';
import { Select } from '../forms/fields';
import { moment } from './moment';
import { usePlace } from '../shell/place';
import { ReturnButton } from '../shell/return-button';

interface FiltersProps {
  readonly filter: Signal<Filter>;
  readonly people: readonly Ranked[];
  readonly games: readonly (readonly [string, string])[];
  readonly hasVerdict: boolean;
}

const PAGE = 40;
const VERDICTS = [
  ['', 'Any result'],
  ['won', 'Won'],
  ['drawn', 'Drawn'],
  ['lost', 'Lost'],
] as const;

export function Filters({ filter, people, games, hasVerdict }: FiltersProps): VNode {
  const { who, game, verdict } = filter.value;
  const change = (changed: Partial<Filter>): void => void (filter.value = { ...filter.value, ...changed });
  const names = people.map((line) => [line.who, labelOf(line.who, line.name)] as const);
  return (
    <div class="row filters">
      <Select
        label="Player"
        choices={[['', 'Everyone'], ...names]}
        value={who ?? ''}
        onChange={(id) => change({ who: id || null })}
      />
      <Select
        label="Game"
        choices={[['', 'Any game'], ...games]}
        value={game ?? ''}
        onChange={(id) => change({ game: id || null })}
      />
      {hasVerdict && (
        <Select
          label="Result"
          choices={VERDICTS}
          value={verdict ?? ''}
          onChange={(id) => change({ verdict: id || null })}
        />
      )}
    </div>
  );
}

interface GameListProps {
  readonly results: readonly GameResult[];
  readonly accounts: readonly Account[];
  readonly titleOf: (game: string) => string;
  /** The buttons that export the list. */
  readonly children: ComponentChildren;
}

export function GameList({ results, accounts, titleOf, children }: GameListProps): VNode {
  const shown = usePlace('rows', wholeNumber(), PAGE);
  if (results.length === 0) return <p role="status">No game fits those choices.</p>;
  return (
    <>
      <div class="list-head">
        <p role="status" class="eyebrow">
          {counted(results.length, 'game')}
        </p>
        {children}
      </div>
      <ul class="listing" aria-label="Finished games">
        {results.slice(0, shown.value).map((result) => {
          const { id, game, variant, seats, points, moves, guesses, played, finishedAt } = result;
          return (
            <li key={id}>
              <div>
                <p>
                  <strong>{endingOf(result, accounts)}</strong> · {titleOf(game)}
                  {variant && (
                    <>
                      , <bdi>{variant}</bdi>
                    </>
                  )}
                </p>
                <p>
                  {seats.map((seat, place) => (
                    <span key={place}>
                      {place > 0 && ' v '}
                      <bdi>{seatName(seat, accounts)}</bdi>
                      {points[place] > 0 && <span class="earned"> +{points[place]}</span>}
                    </span>
                  ))}
                </p>
                <p class="muted small">
                  {moment(finishedAt)} ·{' '}
                  {guesses === undefined ? counted(moves, 'move') : counted(guesses, 'guess', 'guesses')} ·
                  took {clockTime(played)}
                  {result.note && ` · ${result.note}`}
                </p>
              </div>
              <span class="ways-back">
                <ReturnButton name={`replay ${id}`} onClick={() => goInto('history', { replay: id })}>
                  <Play size={18} /> Replay
                </ReturnButton>
                <ReviewButton of={id} review={() => goInto(game, { review: result.save })} />
              </span>
            </li>
          );
        })}
      </ul>
      {results.length > shown.value && (
        <button type="button" class="button" onClick={() => (shown.value += 5 * PAGE)}>
          Show more
        </button>
      )}
    </>
  );
}
