import { opposite } from 'chessops/util';
import type { Save } from '../../../match/save';
import { capitalised, counted, inWords } from '../../../text/words';
import { IMPORTED } from '../collection';
import { detail } from '../commentary';
import type { Variation } from '../engine/uci';
import { colourToMove, fenAt, lineOf, stateAt } from '../line';
import type { ChessGame, Line, State } from '../types';
import { consequenceOf, recaptureBy } from './consequence';
import { winPercent } from './measures';
import { judge, type Findings } from './review';

// A move that loses no winning chances, since the game is decided, is still worth a word if it loses this much.
const NOTABLE_CENTIPAWNS = 150;
const AS_GOOD = 1.5;

/** What the ply at some place cost, and what the better move would have won or saved. */
export function remarkOn(state: State, findings: Findings, index: number): string {
  const [before, after, judgement] = [findings[index], findings[index + 1], judge(state, findings)[index]];
  if (!before || !after || !judgement) return '';
  const ending = state.outcome && index === state.plies.length - 1 ? ` ${detail(state)}` : '';
  if (judgement.better === null || after.mate === 0) return `The best move.${ending}`;
  const compared = (): string => comparison(stateAt(state, index), before, state.plies[index].uci, after);
  if (judgement.fault === null) {
    const isNotable =
      before.centipawns + after.centipawns >= NOTABLE_CENTIPAWNS &&
      (before.mate === null || after.mate === null);
    if (isNotable) return `${compared()} It hardly changes the winning chances.${ending}`;
    const better = lineOf(fenAt(state, index), [judgement.better]).plies[0].san;
    return `${judgement.drop < AS_GOOD ? 'A good move.' : `A fair move, though ${better} is a little better.`}${ending}`;
  }
  const [was, is] = [before.centipawns, -after.centipawns].map((value) => Math.round(winPercent(value)));
  return `${compared()} ${capitalised(judgement.colour)}’s winning chances fell from ${was}% to ${is}%.`;
}

function comparison(line: Line, best: Variation, played: string, reply: Variation): string {
  const fen = fenAt(line);
  const [colour, better] = [colourToMove(fen), lineOf(fen, best.moves.slice(0, 1)).plies[0].san];
  if (best.mate !== null && best.mate > 0)
    return `${better} would have ${best.mate === 1 ? 'been checkmate' : `forced mate in ${counted(best.mate, 'move')}`}.`;
  const answer = lineOf(fen, [played, ...reply.moves.slice(0, 1)]).plies.at(1)?.san;
  if (answer === undefined) return `It ends the game in a draw. ${better} would have kept the win alive.`;
  if (reply.mate !== null && reply.mate > 0) {
    const mate =
      reply.mate === 1 ? `checkmate by ${answer}` : `mate in ${reply.mate}, starting with ${answer}`;
    return `It allows ${mate}. ${better} would have saved the king${best.centipawns < -300 ? ' for now' : ''}.`;
  }
  const [ideal, actual] = [best.moves, [played, ...reply.moves]].map((moves) =>
    consequenceOf(fen, moves, colour),
  );
  const loses = actual.gain < 0 ? `It loses ${actual.words}, after ${actual.play.slice(1).join(' ')}. ` : '';
  if (ideal.gain > Math.max(actual.gain, 0)) {
    const retaken = recaptureBy(line, best.moves[0]);
    const how = ideal.play.length > 1 ? ` (${ideal.play.join(' ')})` : '';
    return `${loses}${better} would have ${retaken ? `taken the ${retaken} back` : `won ${ideal.words}${how}`}.`;
  }
  if (actual.gain < Math.min(ideal.gain, 0))
    return `${loses}${better} would have ${ideal.gain < 0 ? 'lost less' : 'saved that'}.`;
  const kept =
    best.centipawns > 100
      ? 'kept more of the advantage'
      : best.centipawns > -100
        ? 'kept the balance'
        : 'held out better';
  return `${better} would have ${kept}. ${capitalised(opposite(colour))}’s best answer now is ${answer}.`;
}

/** What a review says before the first move, given how many slips it has found. */
export function introduction(
  { caption, id, snapshot }: Save<ChessGame>,
  slips: number,
  isDone: boolean,
): string {
  if (snapshot.plies.length === 0) return 'No move was played, so there is nothing to review.';
  const found = isDone
    ? `${capitalised(inWords(slips))} ${slips === 1 ? 'slip was' : 'slips were'} found. `
    : '';
  return `${id === IMPORTED && caption ? `${caption}. ` : ''}${found}Step through the moves${slips > 0 ? ', or go straight to a slip' : ''}.`;
}
