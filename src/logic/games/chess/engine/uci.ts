import { Failure } from '../../../result';
import { msg } from '../../../text/message';
import { fenAt, PASS } from '../move-sequence';
import { engineFault } from '../starts';
import type { MoveSequence } from '../types';

/** The connection to Stockfish: sends some commands, and gives what it printed up to its `bestmove`. */
export type Engine = (commands: readonly string[]) => Promise<readonly string[]>;

/** How far to search. Nodes and depth repeat exactly; `milliseconds` only cuts a search short. */
export interface Effort {
  readonly depth?: number;
  readonly nodes?: number;
  readonly milliseconds?: number;
  /** How many of the best moves to score. */
  readonly choices?: number;
}

/** What a position is worth to the side to move. */
export interface Evaluation {
  /** A mate counts as more than any material, and a nearer one as more still. */
  readonly centipawns: number;
  /** In how many moves it gives mate, or is mated if negative. */
  readonly mate: number | null;
}

/** A move's worth, and the play that the engine expects from it on. */
export interface Variation extends Evaluation {
  readonly moves: readonly string[];
}

/** What giving mate is worth. */
export const MATE = 100_000;

const INFO = / multipv (\d+) score (cp|mate) (-?\d+) (lowerbound|upperbound)?.*?\bpv (.+)$/;

/** The best moves at the end of a sequence, best first. The side to move must have one. */
export async function analyse(engine: Engine, sequence: MoveSequence, effort: Effort): Promise<Variation[]> {
  // The moves that led here tell the engine what would repeat, but it cannot take a pass.
  const since = sequence.plies.findLastIndex(({ uci }) => uci === PASS) + 1;
  const fault = engineFault(fenAt(sequence, since));
  if (fault !== null) throw new Failure(fault);
  const limits = Object.entries({ depth: effort.depth, nodes: effort.nodes, movetime: effort.milliseconds });
  const printed = await engine([
    // In this mode castling is the king taking its rook, as chessops has it, from the usual start too.
    'setoption name UCI_Chess960 value true',
    `setoption name MultiPV value ${effort.choices ?? 1}`,
    `position fen ${fenAt(sequence, since)} moves ${sequence.plies
      .slice(since)
      .map(({ uci }) => uci)
      .join(' ')}`,
    `go ${limits.flatMap(([name, limit]) => (limit === undefined ? [] : [name, limit])).join(' ')}`,
  ]);
  const variations: Variation[] = [];
  for (const [, place, unit, amount, bound, moves] of printed.flatMap((text) => [
    INFO.exec(text.trim()) ?? [],
  ])) {
    if (!place) continue;
    const index = Number(place) - 1;
    const found = { ...evaluation(unit, Number(amount)), moves: moves.split(' ') };
    variations[index] = bound ? withoutBound(found, variations.at(index)) : found;
  }
  if (variations.length === 0) throw new Failure(msg('The engine gave no move.'));
  return variations;
}

/** A line of the engine's output that ends an answer. */
export function endsAnswer(printed: string): boolean {
  return printed.startsWith('bestmove');
}

/** A search that is cut short gives only a bound. Its move stands, with the last score that was exact. */
function withoutBound(bounded: Variation, earlier: Variation = bounded): Variation {
  return earlier.moves[0] === bounded.moves[0] ? earlier : { ...earlier, moves: bounded.moves };
}

function evaluation(unit: string, amount: number): Evaluation {
  if (unit === 'cp') return { centipawns: amount, mate: null };
  return { centipawns: Math.sign(amount) * MATE - 500 * amount, mate: amount };
}
