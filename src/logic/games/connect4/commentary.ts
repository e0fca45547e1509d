import type { SeatedPlayer } from '../../host/protocol';
import { playerName, type Player } from '../../match/players';
import type { Outcome } from '../../match/rules';
import { listOf, msg, sentences, type Message } from '../../text/message';
import { inWords } from '../../text/words';
import { COLOURS, contentOf, isBomb, opponentOf, pieceAt } from './board';
import { bombsOn } from './bombs';
import type { Selection } from './controls';
import { countersNamed } from './forecast';
import { COLOUR_NAMES, COLOUR_TITLES, columnList } from './names';
import type { Cell, GameEvent, State } from './types';

/** A cell's name for screen readers: `Column 4, row 1: red`. */
export function cellName(state: State, cell: Cell): Message {
  return msg(
    'Column {column}, row {row}: {content, select, red {red} yellow {yellow} bomb {bomb} other {empty}}',
    { ...numbersOf(cell), content: contentOf(pieceAt(state, cell)) },
  );
}

/** The line under the headline: how the game ended, what is armed, or what the specials are doing. */
export function detail(
  state: State,
  seats: readonly SeatedPlayer[],
  selection: Selection,
  lastTurn: readonly GameEvent[],
): Message {
  if (state.outcome) return ending(state, state.outcome, seats);
  if (selection.armed === 'blitz') return msg('Blitz is armed: choose a column to empty.');
  if (selection.armed === 'bomb') return msg('Time Bomb is armed: choose its column.');
  const news = [...lastTurn.flatMap((event) => recap(event, seats)), ...countdown(state)];
  if (news.length > 0) return sentences(...news);
  const colour = COLOUR_NAMES[COLOURS[state.turn]];
  const player = seats[state.turn];
  if (player.kind === 'bot') return msg('It plays {colour}.', { colour });
  return player.isMine
    ? msg('Drop a {colour} counter in a column.', { colour })
    : msg('{name} plays {colour}.', { name: playerName(player), colour });
}

/** What happened in a turn, for someone who cannot see the board. */
export function narrate(events: readonly GameEvent[], seats: readonly Player[]): Message {
  return sentences(...events.flatMap((event) => describe(event, seats)));
}

// A counter that vanishes needs a word of explanation for whoever looked away.
function recap(event: GameEvent, seats: readonly Player[]): Message[] {
  if (event.type === 'blitzed') return describe(event, seats);
  if (event.type !== 'exploded') return [];
  const counters = countersNamed(event.blasts.flatMap(({ cleared }) => cleared.map(({ piece }) => piece)));
  return [msg('The blast cleared {counters}.', { counters })];
}

function countdown(state: State): Message[] {
  const fuses = bombsOn(state)
    .map(({ piece }) => piece.fuse)
    .toSorted((a, b) => a - b);
  if (fuses.length > 1) return [msg('The bombs go off in {fuses} turns.', { fuses: listOf(fuses) })];
  return fuses.map((fuse) =>
    msg('{fuse, plural, =1 {The bomb goes off after this turn.} other {The bomb goes off in # turns.}}', {
      fuse,
    }),
  );
}

function describe(event: GameEvent, seats: readonly Player[]): Message[] {
  switch (event.type) {
    case 'dropped': {
      const values = { name: playerName(seats[event.seat]), ...numbersOf(event) };
      return isBomb(event.piece)
        ? [msg('{name} dropped a Time Bomb in column {column}, row {row}.', values)]
        : [
            msg('{name} dropped {colour} in column {column}, row {row}.', {
              ...values,
              colour: COLOUR_NAMES[event.piece],
            }),
          ];
    }
    case 'blitzed': {
      const values = { name: playerName(seats[event.seat]), column: event.column + 1 };
      return event.cleared.some(isBomb)
        ? [msg('{name} blitzed column {column}, defusing the bomb.', values)]
        : [msg('{name} blitzed column {column}.', values)];
    }
    case 'ticked':
      return event.bombs
        .filter(({ piece }) => piece.fuse > 0)
        .map((bomb) =>
          msg(
            'The bomb in column {column}, row {row} has {fuse, plural, one {# turn} other {# turns}} left.',
            { ...numbersOf(bomb), fuse: bomb.piece.fuse },
          ),
        );
    case 'exploded':
      return event.blasts.map((blast) =>
        msg('The bomb in column {column}, row {row} exploded, clearing {counters}.', {
          ...numbersOf(blast),
          counters: countersNamed(blast.cleared.map(({ piece }) => piece)),
        }),
      );
    case 'fell': {
      const columns = [...new Set(event.falls.map(({ column }) => column))];
      return [
        msg('Pieces fell in {count, plural, one {column} other {columns}} {columns}.', columnList(columns)),
      ];
    }
    case 'resigned':
      return [resigned(seats[event.seat])];
    case 'ended':
      return event.lines.map(({ colour, cells }) => {
        const end = numbersOf(cells[cells.length - 1]);
        return msg(
          '{colour} has a line from column {column}, row {row} to column {endColumn}, row {endRow}.',
          { colour: COLOUR_TITLES[colour], ...numbersOf(cells[0]), endColumn: end.column, endRow: end.row },
        );
      });
  }
}

/** A cell's column and row as players count them, from 1. */
function numbersOf({ column, row }: Cell): { column: number; row: number } {
  return { column: column + 1, row: row + 1 };
}

function resigned(player: Player): Message {
  return msg('{name} resigned.', { name: playerName(player) });
}

function ending({ line }: State, outcome: Outcome, seats: readonly Player[]): Message {
  const length = inWords(line);
  if (outcome.result === 'draw') {
    return outcome.reason === 'board-full'
      ? msg('The board is full.')
      : msg('The blast left both with {length} in a row.', { length });
  }
  if (outcome.reason === 'resignation') return resigned(seats[opponentOf(outcome.winner)]);
  const colour = COLOUR_NAMES[COLOURS[outcome.winner]];
  return outcome.reason === 'connected'
    ? msg('{line, plural, =3 {Three} =4 {Four} =5 {Five} =6 {Six} other {#}} in a row for {colour}.', {
        line,
        colour,
      })
    : msg('The blast dropped {colour} into {length} in a row.', { colour, length });
}
