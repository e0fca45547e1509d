import type { Color } from 'chessops/types';
import { msg, type Message } from '../../../text/message';
import { analyse, MATE, type Engine, type Variation } from '../engine/uci';
import { colourToMove, fenAt, PASS, positionOf, stateAt } from '../move-sequence';
import type { State } from '../types';
import { faultOf, FAULTS, sideAccuracy, winPercent, type Fault } from './measures';

/** What the engine has found in each position of a game, from its start; null where it has not looked yet. */
export type Findings = readonly (Variation | null)[];

/** What the review makes of one move. */
export interface Judgement {
  readonly colour: Color;
  /** The points of winning chances that it gave away. */
  readonly drop: number;
  readonly fault: Fault | null;
  /** The engine's choice, if that was another move. */
  readonly better: string | null;
}

/** How one side played. */
export interface Summary {
  readonly accuracy: number | null;
  readonly faults: readonly (readonly [fault: Fault, plies: readonly number[]])[];
}

const EFFORT = { nodes: 120_000, depth: 22 };

/** The engine's view of the position after so many plies. */
export async function examine(engine: Engine, state: State, count: number): Promise<Variation> {
  const position = positionOf(fenAt(state, count));
  if (position.isCheckmate()) return { centipawns: -MATE, mate: 0, moves: [] };
  if (position.isEnd()) return { centipawns: 0, mate: null, moves: [] };
  return (await analyse(engine, stateAt(state, count), EFFORT))[0];
}

/** White's winning chances in each position. */
export function whiteChances(state: State, findings: Findings): (number | null)[] {
  return findings.map(
    (found, count) =>
      found &&
      winPercent(colourToMove(fenAt(state, count)) === 'white' ? found.centipawns : -found.centipawns),
  );
}

/** An evaluation as players write it, from White's side: `+1.3`, or `−M2` for Black's mate in two. */
export function evaluationText({ centipawns, mate }: Variation, toMove: Color): Message {
  if (mate === 0) return msg('Checkmate');
  const sign = centipawns > 0 === (toMove === 'white') ? '+' : '−';
  if (mate !== null)
    return msg('{sign}M{moves, number}', { sign, moves: Math.abs(mate) }, 'mate in so many moves');
  const pawns = Math.round(Math.abs(centipawns) / 10) / 10;
  return msg('{sign}{pawns, number, ::.0}', { sign: pawns === 0 ? '' : sign, pawns });
}

/** Judges every ply whose two positions have been examined. */
export function judge(state: State, findings: Findings): (Judgement | null)[] {
  return state.plies.map(({ uci }, index) => {
    const before = findings[index];
    const after = findings[index + 1];
    if (!before || !after || uci === PASS) return null;
    const better = before.moves.length === 0 || before.moves[0] === uci ? null : before.moves[0];
    // The engine's own choice loses nothing, whatever a look from one ply further on makes of it.
    const drop = better ? Math.max(winPercent(before.centipawns) - winPercent(-after.centipawns), 0) : 0;
    return { colour: colourToMove(fenAt(state, index)), drop, fault: faultOf(drop), better };
  });
}

/** A side's accuracy, and where its faults are. */
export function summarise(judgements: readonly (Judgement | null)[], colour: Color): Summary {
  const own = judgements.flatMap((some, index) => (some?.colour === colour ? [{ ...some, index }] : []));
  return {
    accuracy: sideAccuracy(own.map(({ drop }) => drop)),
    faults: FAULTS.toReversed().map((kind) => [
      kind,
      own.flatMap(({ fault, index }) => (fault === kind ? [index] : [])),
    ]),
  };
}
