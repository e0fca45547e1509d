import { playerName, type Player } from '../../match/players';
import type { Save } from '../../match/save';
import { msg, sentences, type Message } from '../../text/message';
import { COLOURS, opponentOf } from './board';
import { COLOUR_NAMES, COLOUR_TITLES } from './names';
import type { Assessment } from './review';
import type { Connect4, Move, State } from './types';

/** How a position stands, in words. */
export function assessmentText(
  { turn, outcome }: Pick<State, 'turn' | 'outcome'>,
  { verdict, isProven, share, moves }: Assessment,
): Message {
  if (outcome)
    return outcome.result === 'win'
      ? msg('{colour} has won.', { colour: COLOUR_TITLES[COLOURS[outcome.winner]] })
      : msg('The game is drawn.');
  const colour = COLOUR_NAMES[COLOURS[share > 50 ? turn : 1 - turn]];
  if (isProven && verdict === 'draw') return msg('With best play it is a draw.');
  if (isProven)
    return moves === null
      ? msg('With best play {colour} wins.', { colour })
      : msg('With best play {colour} wins in {moves, plural, one {# move} other {# moves}}.', {
          colour,
          moves,
        });
  if (verdict) return msg('It looks as if {colour} can force a win.', { colour });
  return Math.abs(share - 50) < 10
    ? msg('It looks as if it is about even.')
    : msg('It looks as if {colour} stands better.', { colour });
}

/** What a finished review says of the whole game. */
export function conclusion(
  { seats, log, outcome, snapshot }: Save<Connect4>,
  assessments: readonly Assessment[],
  decisive: number | null,
): Message {
  const isProven = assessments.every((assessment) => assessment.isProven);
  const caveat = !isProven && msg('Some of the graph is an estimate.');
  if (outcome?.result === 'win' && outcome.reason === 'resignation') {
    const name = playerName(seats[opponentOf(outcome.winner)]);
    const givenUp = assessmentText(
      { turn: snapshot.turn, outcome: null },
      assessments[assessments.length - 1],
    );
    return sentences(msg('{name} resigned in the last position.', { name }), givenUp, caveat);
  }
  if (decisive !== null) {
    const name = playerName(seats[log[decisive].seat]);
    return sentences(
      msg('The game turned on move {number}, played by {name}.', { number: decisive + 1, name }),
      caveat,
    );
  }
  return outcome?.result === 'win' && isProven
    ? msg('{colour} could win from the start, and never let it go.', {
        colour: COLOUR_TITLES[COLOURS[outcome.winner]],
      })
    : sentences(msg('No single move was found that turned the game.'), caveat);
}

/** Says who played what. */
export function playedText(player: Player, { kind, column }: Move): Message {
  return msg(
    '{kind, select, blitz {{name} played a Blitz of column {column}.} bomb {{name} played a Time Bomb in column {column}.} other {{name} played column {column}.}}',
    { name: playerName(player), kind, column: column + 1 },
  );
}
