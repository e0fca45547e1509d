import type { Thinking } from '../../../match/bot';
import { legalMoves } from '../legality';
import type { Move, State } from '../types';
import { evaluate } from './evaluate';
import { Kind, MOVE_CODES, pack, Position, unpack, Verdict } from './position';
import { Bound, Table } from './table';

/** How hard to look. */
export interface Effort {
  readonly depth: number;
  readonly nodes: number;
  /** The most that a random liking may add to a move's score. */
  readonly noise: number;
  /** What a move loses for each column that it lies from the middle. */
  readonly centring?: number;
  /** Whether to find every move's score, and not only that it is worse than the best. */
  readonly scoresAll?: boolean;
}

/** The best move found. */
export interface Finding {
  readonly move: Move;
  /** A proven result for the mover, within this many turns of both players; null if none was found. */
  readonly forced: { readonly result: 'win' | 'loss'; readonly turns: number } | null;
  readonly score: number;
  /** Each move's score, if the effort asked for them. */
  readonly scores: readonly { readonly move: Move; readonly score: number }[];
  readonly depth: number;
  readonly nodes: number;
}

const WIN = 30_000;
const MAX_PLY = 200;
const DECIDED = WIN - MAX_PLY;
const EVERY_COLUMN = -1;
const NODES_BETWEEN_CLOCK_READS = 2048;

/** Finds a move by alpha-beta search, one turn deeper at a time until the effort is spent. */
export function search(state: State, effort: Effort, thinking: Thinking): Finding {
  return new Search(state, effort, thinking).run();
}

/** The result that a score promises, if it is more than a liking. */
export function forcedBy(score: number): Finding['forced'] {
  const turns = WIN - Math.abs(score);
  return turns <= MAX_PLY ? { result: score > 0 ? 'win' : 'loss', turns } : null;
}

class Search {
  private readonly position: Position;
  private readonly table = new Table();
  private readonly candidates: { readonly move: number; readonly liking: number }[];
  private readonly moveLists = Array.from({ length: MAX_PLY }, () => new Int8Array(MOVE_CODES));
  // How often a piece in each cell has refuted a line of play, by seat and kind of move.
  private readonly merit: Int32Array;
  private readonly scores = new Map<number, number>();
  private nodes = 0;
  private stopped = false;
  private mayStop = false;

  constructor(
    state: State,
    private readonly effort: Effort,
    private readonly thinking: Thinking,
  ) {
    this.position = new Position(state);
    this.merit = new Int32Array(2 * MOVE_CODES * (state.height + 1));
    const { noise, centring = 0 } = effort;
    const liking = ({ column }: Move): number =>
      thinking.random.below(noise + 1) - centring * Math.floor(Math.abs(column - (state.width - 1) / 2));
    // The first of equals is played, so a lost game still blocks one threat rather than none.
    const threatened = this.position.winningColumns(1 - state.turn);
    const blocks = (move: number): number => (move < Kind.blitz ? (threatened >> move) & 1 : 0);
    this.candidates = legalMoves(state)
      .map((move) => ({ move: pack(move), liking: liking(move) }))
      .toSorted((a, b) => blocks(b.move) - blocks(a.move) || this.promise(b.move) - this.promise(a.move));
  }

  run(): Finding {
    let score = 0;
    let depth = 0;
    let scores: Finding['scores'] = [];
    const isSettled = (): boolean =>
      Math.abs(score) >= DECIDED && scores.every((some) => forcedBy(some.score));
    while (depth < this.effort.depth && !isSettled()) {
      const deeper = this.searchRoot(depth + 1);
      if (this.stopped) break;
      score = deeper;
      scores = [...this.scores].map(([move, its]) => ({ move: unpack(move), score: its }));
      depth++;
      // Two turns are always searched in full, so that no deadline causes a blunder.
      this.mayStop = depth >= 2;
    }
    return {
      move: unpack(this.candidates[0].move),
      forced: forcedBy(score),
      score,
      scores,
      depth,
      nodes: this.nodes,
    };
  }

  /** Leaves the best move at the front of the candidates. */
  private searchRoot(depth: number): number {
    let best = -2 * WIN;
    for (const [index, candidate] of [...this.candidates].entries()) {
      const bar = Math.abs(best) < DECIDED ? best - candidate.liking : Math.max(best, -WIN);
      const [floor, rank] = this.effort.scoresAll ? [-WIN, 0] : [bar, index];
      const score = this.tryMove(candidate.move, depth, 0, floor, WIN, rank);
      if (this.stopped) break;
      if (this.effort.scoresAll) this.scores.set(candidate.move, score);
      const liked = Math.abs(score) < DECIDED ? score + candidate.liking : score;
      if (score <= bar || liked <= best) continue;
      best = liked;
      this.candidates.unshift(...this.candidates.splice(index, 1));
    }
    return best;
  }

  private tryMove(
    move: number,
    depth: number,
    ply: number,
    alpha: number,
    beta: number,
    rank: number,
  ): number {
    const mover = this.position.turn;
    const verdict = this.position.play(move);
    let score = alpha + 1;
    if (verdict === Verdict.drawn) score = 0;
    else if (verdict !== Verdict.open) score = verdict === mover ? WIN - ply - 1 : ply + 1 - WIN;
    else {
      // Later moves, and specials above all, are seldom best: a shallow, narrow look usually shows it.
      const saving = depth < 3 || ply === 0 ? 0 : move >= Kind.blitz ? 2 : rank > 2 ? 1 : 0;
      if (rank > 0) score = -this.negamax(depth - 1 - saving, ply + 1, -alpha - 1, -alpha);
      if (score > alpha && (rank === 0 || saving > 0 || score < beta)) {
        score = -this.negamax(depth - 1, ply + 1, -beta, -alpha);
      }
    }
    this.position.takeBack();
    return score;
  }

  private negamax(depthLeft: number, ply: number, floor: number, beta: number): number {
    const { position, table } = this;
    if (this.spent()) return 0;
    if (position.winningColumns(position.turn) !== 0) return WIN - ply - 1;

    // A threat to win must be blocked or blitzed, unless a blast is about to rearrange the board.
    const blastIsDue = position.blastIsDue;
    const threatened = position.winningColumns(1 - position.turn);
    if (depthLeft <= 0 && threatened === 0) return evaluate(position);
    const depth = Math.max(depthLeft, 1);
    const mustBlock = threatened !== 0 && !blastIsDue;

    const slot = table.find(position);
    if (slot >= 0 && table.depths[slot] >= depth) {
      const known = shifted(table.scores[slot], -ply);
      const bound = table.bounds[slot];
      if (bound === Bound.exact || (bound === Bound.atLeast ? known >= beta : known <= floor)) return known;
    }

    const moves = this.moveLists[ply];
    const count = position.listMoves(moves, mustBlock ? threatened : EVERY_COLUMN);
    const nextDepth = count === 1 && depthLeft > 0 ? depth + 1 : depth;
    const remembered = slot >= 0 ? table.moves[slot] : -1;
    let best = -WIN;
    let bestMove = -1;
    for (let rank = 0; rank < count && best < beta; rank++) {
      const move = this.bringForward(moves, rank, count, remembered);
      const score = this.tryMove(move, nextDepth, ply, Math.max(floor, best), beta, rank);
      if (this.stopped) return 0;
      if (score > best) {
        best = score;
        bestMove = move;
      }
    }

    if (best >= beta) this.merit[this.meritIndex(bestMove)] += depth * depth;
    const bound = best >= beta ? Bound.atLeast : best > floor ? Bound.exact : Bound.atMost;
    table.store(position, depth, shifted(best, ply), bound, bestMove);
    return best;
  }

  private spent(): boolean {
    const late = ++this.nodes % NODES_BETWEEN_CLOCK_READS === 0 && this.thinking.outOfTime();
    if (this.mayStop && (late || this.nodes >= this.effort.nodes)) this.stopped = true;
    return this.stopped;
  }

  /** Swaps the most promising untried move into place. Sorting them all is wasted after a cut-off. */
  private bringForward(moves: Int8Array, rank: number, count: number, remembered: number): number {
    let chosen = rank;
    let highest = -Infinity;
    for (let index = rank; index < count; index++) {
      const promise = moves[index] === remembered ? 2 ** 29 : this.promise(moves[index]);
      if (promise > highest) {
        highest = promise;
        chosen = index;
      }
    }
    const move = moves[chosen];
    moves[chosen] = moves[rank];
    moves[rank] = move;
    return move;
  }

  private promise(move: number): number {
    const offCentre = Math.abs(2 * (move % Kind.blitz) - this.position.width + 1);
    return this.merit[this.meritIndex(move)] - offCentre - (move >= Kind.blitz ? 2 ** 28 : 0);
  }

  private meritIndex(move: number): number {
    const { grid, turn } = this.position;
    return (grid.heights[move % Kind.blitz] * 2 + turn) * MOVE_CODES + move;
  }
}

// The table counts a win's distance from its own position, and the search from the root.
function shifted(score: number, plies: number): number {
  if (Math.abs(score) < DECIDED) return score;
  return score > 0 ? score + plies : score - plies;
}
