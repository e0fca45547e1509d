import type { Role } from 'chessops/types';
import { opposite } from 'chessops/util';
import { msg, sentences, type Message } from '../../../text/message';
import { aboutImported } from '../collection';
import { detail } from '../commentary';
import type { Variation } from '../engine/uci';
import { colourToMove, fenAt, sequenceOf, stateAt } from '../move-sequence';
import { PIECE_NAMES, SIDE_NAMES } from '../names';
import type { MoveSequence, State } from '../types';
import { consequenceOf, recaptureBy, type Consequence } from './consequence';
import { winPercent } from './measures';
import { judge, type Findings } from './review';

// A move that loses no winning chances, since the game is decided, is still worth a word if it loses this much.
const NOTABLE_CENTIPAWNS = 150;
const AS_GOOD = 1.5;

/** What the ply at some place cost, and what the better move would have won or saved. Null until it is analysed. */
export function remarkOn(state: State, findings: Findings, index: number): Message | null {
  const before = findings[index];
  const after = findings[index + 1];
  const judgement = judge(state, findings)[index];
  if (!before || !after || !judgement) return null;
  const ending = state.outcome && index === state.plies.length - 1 && detail(state);
  if (judgement.better === null || after.mate === 0) return sentences(msg('The best move.'), ending);
  const compared = (): Message => comparison(stateAt(state, index), before, state.plies[index].uci, after);
  if (judgement.fault === null) {
    const isNotable =
      before.centipawns + after.centipawns >= NOTABLE_CENTIPAWNS &&
      (before.mate === null || after.mate === null);
    if (isNotable) return sentences(compared(), msg('It hardly changes the winning chances.'), ending);
    if (judgement.drop < AS_GOOD) return sentences(msg('A good move.'), ending);
    const better = sequenceOf(fenAt(state, index), [judgement.better]).plies[0].san;
    return sentences(msg('A fair move, though {better} is a little better.', { better }), ending);
  }
  return sentences(
    compared(),
    msg('{side}’s winning chances fell from {before, number, percent} to {after, number, percent}.', {
      side: SIDE_NAMES[judgement.colour],
      before: winPercent(before.centipawns) / 100,
      after: winPercent(-after.centipawns) / 100,
    }),
  );
}

function comparison(sequence: MoveSequence, best: Variation, played: string, reply: Variation): Message {
  const fen = fenAt(sequence);
  const colour = colourToMove(fen);
  const better = sequenceOf(fen, best.moves.slice(0, 1)).plies[0].san;
  if (best.mate !== null && best.mate > 0)
    return msg(
      '{mate, plural, =1 {{better} would have been checkmate.} other {{better} would have forced mate in # moves.}}',
      { better, mate: best.mate },
    );
  const answer = sequenceOf(fen, [played, ...reply.moves.slice(0, 1)]).plies.at(1)?.san;
  if (answer === undefined)
    return msg('It ends the game in a draw. {better} would have kept the win alive.', { better });
  if (reply.mate !== null && reply.mate > 0)
    return sentences(
      msg(
        '{mate, plural, =1 {It allows checkmate by {answer}.} other {It allows mate in #, starting with {answer}.}}',
        { answer, mate: reply.mate },
      ),
      best.centipawns < -300
        ? msg('{better} would have saved the king for now.', { better })
        : msg('{better} would have saved the king.', { better }),
    );
  const ideal = consequenceOf(fen, best.moves, colour);
  const actual = consequenceOf(fen, [played, ...reply.moves], colour);
  const loses =
    actual.gain < 0 &&
    msg('It loses {material}, after {moves}.', {
      material: actual.material,
      moves: actual.play.slice(1).join(' '),
    });
  if (ideal.gain > Math.max(actual.gain, 0))
    return sentences(loses, missedGain(better, ideal, recaptureBy(sequence, best.moves[0])));
  if (actual.gain < Math.min(ideal.gain, 0))
    return sentences(
      loses,
      ideal.gain < 0
        ? msg('{better} would have lost less.', { better })
        : msg('{better} would have saved that.', { better }),
    );
  return sentences(
    missedPosition(better, best.centipawns),
    msg('{side}’s best answer now is {answer}.', { side: SIDE_NAMES[opposite(colour)], answer }),
  );
}

function missedGain(better: string, { material, play }: Consequence, retaken: Role | null): Message {
  if (retaken)
    return msg('{better} would have taken the {piece} back.', { better, piece: PIECE_NAMES[retaken] });
  return play.length > 1
    ? msg('{better} would have won {material} ({moves}).', { better, material, moves: play.join(' ') })
    : msg('{better} would have won {material}.', { better, material });
}

function missedPosition(better: string, centipawns: number): Message {
  if (centipawns > 100) return msg('{better} would have kept more of the advantage.', { better });
  return centipawns > -100
    ? msg('{better} would have kept the balance.', { better })
    : msg('{better} would have held out better.', { better });
}

/** What a review says before the first move, given how many slips it has found. */
export function introduction(game: State, slips: number, isDone: boolean): Message {
  if (game.plies.length === 0) return msg('No move was played, so there is nothing to review.');
  const about = aboutImported(game);
  return sentences(
    about !== '' && msg('{about}.', { about }),
    isDone &&
      msg(
        '{slips, plural, =0 {No slips were} =1 {One slip was} =2 {Two slips were} =3 {Three slips were} =4 {Four slips were} =5 {Five slips were} =6 {Six slips were} =7 {Seven slips were} =8 {Eight slips were} =9 {Nine slips were} other {# slips were}} found.',
        { slips },
      ),
    slips > 0 ? msg('Step through the moves, or go straight to a slip.') : msg('Step through the moves.'),
  );
}
