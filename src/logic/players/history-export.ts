import * as v from 'valibot';
import { playerName, renamed } from '../match/players';
import type { Seat } from '../match/rules';
import { parsedOrNull } from '../schema';
import { csvLine } from '../text/csv';
import { msg, type Message } from '../text/message';
import { clockTime } from '../text/words';
import { resultText, type HistoryNames } from './history';
import { seatName, withCurrentNames } from './people';
import { verdictOf, winnerOf, type GameResult, type Verdict } from './result';

/** How an export names things, and the language that it is in. */
export interface ExportNames extends HistoryNames {
  readonly text: (message: Message) => string;
}

const COLUMNS = [
  msg('Finished', undefined, 'CSV column'),
  msg('Game', undefined, 'CSV column'),
  msg('Variant', undefined, 'CSV column'),
  msg('Player', undefined, 'CSV column'),
  msg('Opponents', undefined, 'CSV column'),
  msg('Result', undefined, 'CSV column'),
  msg('Reason', undefined, 'CSV column'),
  msg('Points', undefined, 'CSV column'),
  msg('Moves', undefined, 'CSV column'),
  msg('Duration', undefined, 'CSV column'),
  msg('Hints', undefined, 'CSV column'),
  msg('Undos', undefined, 'CSV column'),
  msg('Note', undefined, 'CSV column'),
  msg('Id', undefined, 'CSV column'),
];

const movesSchema = v.object({ gameVersion: v.number(), start: v.unknown(), log: v.unknown() });

/** Some results as lines of CSV: one for each person in each game, or for each computer if no person played. */
export function historyCsv(
  results: readonly GameResult[],
  names: ExportNames,
  dateOf: (time: number) => string,
): string[] {
  const { accounts, titleOf, text } = names;
  const lines = results.flatMap((result) => {
    const { id, game, seats, outcome, points, moves, finishedAt, played, help } = result;
    const { variant, note } = resultText(result, names);
    const players = seats.map((seat) => text(seatName(seat, accounts)));
    const people = [...seats.keys()].filter((seat) => seats[seat].kind === 'human' || seats[seat].player);
    return (people.length > 0 ? people : [...seats.keys()]).map((seat) =>
      csvLine([
        dateOf(finishedAt),
        text(titleOf(game)),
        variant ? text(variant) : '',
        players[seat],
        players.toSpliced(seat, 1).join(', '),
        people.length > 0 ? verdictOf(result, seat) : computerVerdict(result, seat),
        outcome.reason,
        points[seat],
        moves,
        clockTime(played, true),
        help.hints,
        help.undos,
        note ? text(note) : '',
        id,
      ]),
    );
  });
  return [csvLine(COLUMNS.map(text)), ...lines];
}

/** Some results for a JSON file, each with the first state and the moves of the save in the same place of `saves`. */
export function historyJson(
  results: readonly GameResult[],
  names: ExportNames,
  saves: readonly unknown[],
): unknown {
  const { accounts, text } = names;
  // The file is for other programs, so its games keep the shape of a version 2 result, which is in words.
  const games = results.map((result, place) => {
    const { facts: _facts, oldNote: _oldNote, isWatched: _isWatched, ...fields } = result;
    const { variant, note } = resultText(result, names);
    return {
      ...fields,
      version: 2,
      variant: variant && text(variant),
      note: note && text(note),
      seats: withCurrentNames(result.seats, accounts).map((seat) =>
        renamed(seat, { name: text(playerName(seat)), player: seat.player }),
      ),
      ...parsedOrNull(movesSchema, saves[place]),
    };
  });
  return { format: 'parlour-history', version: 1, games };
}

function computerVerdict(result: GameResult, seat: Seat): Verdict {
  const winner = winnerOf(result);
  return winner === null ? 'drawn' : winner === seat ? 'won' : 'lost';
}
