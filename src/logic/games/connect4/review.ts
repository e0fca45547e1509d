import type { Thinking } from '../../match/bot';
import { replay } from '../../match/match';
import type { Save } from '../../match/save';
import type { Result } from '../../result';
import { msg, sentences, type Message, type Values } from '../../text/message';
import { FULL_EFFORT } from './bot/bots';
import { search } from './bot/search';
import { winningMoves } from './coach';
import { connect4 } from './rules';
import { attempt, type Oracle } from './solver/oracle';
import { positionOf } from './solver/position';
import { prove, QUICK_NODES, sharpen } from './solver/proof';
import { movesToWin, RANGES, reversed, type Verdict } from './solver/solver';
import type { Connect4, Move, State } from './types';

/** How a position stands for the side to move. */
export interface Assessment {
  /** Null where nothing is forced that the search can see. */
  readonly verdict: Verdict | null;
  readonly isProven: boolean;
  /** From 0, lost, to 100, won. */
  readonly share: number;
  readonly best: Move | null;
  /** How many more moves the winner needs, where that is proven. */
  readonly moves: number | null;
  /** A move that wins on the spot, if there is one. */
  readonly atOnce?: Move;
}

/** A move that made things worse for whoever played it. */
export interface Slip {
  readonly better: Move;
  readonly isProven: boolean;
  /** How much of the mover's share it gave away. */
  readonly drop: number;
  readonly text: Message;
}

const SHARES: Readonly<Record<Verdict, number>> = { win: 95, draw: 50, loss: 5 };
const LEAST_ESTIMATED_DROP = 22;
const FAR_OFF = 18;
const LONG_SEARCH = { nodes: 150_000_000 };
const SLIPS = new Map([
  ['win draw', msg('It turned a win into a draw.')],
  ['win loss', msg('It turned a win into a loss.')],
  ['draw loss', msg('It turned a draw into a loss.')],
]);

/** Proves how a position stands where it can, and else estimates it. */
export async function assess(
  state: State,
  oracle: () => Promise<Oracle>,
  thinking: Thinking,
): Promise<Assessment> {
  const { outcome } = state;
  if (outcome)
    return proven(
      outcome.result === 'draw' ? 'draw' : outcome.winner === state.turn ? 'win' : 'loss',
      null,
      0,
    );
  const atOnce = winningMoves(state).at(0);
  const solved = positionOf(state) && (await solve(state, await oracle()));
  if (solved) return { ...solved, atOnce };
  const { move, forced, score } = search(state, { ...FULL_EFFORT, noise: 0 }, thinking);
  const share = forced ? SHARES[forced.result] : 50 + 35 * Math.tanh(score / 160);
  return { verdict: forced?.result ?? null, isProven: false, share, best: move, moves: null, atOnce };
}

/** The slip that a move was, given how things stood before it and after it; null if it was none. */
export function slipOf(played: Move, before: Assessment | null, after: Assessment | null): Slip | null {
  if (!before?.best || !after || (before.best.kind === played.kind && before.best.column === played.column))
    return null;
  const isProven = before.isProven && after.isProven;
  const drop = before.share - (100 - after.share);
  const left = after.verdict && reversed(after.verdict);
  const better = moveValues(before.best);
  if (before.atOnce && after.moves !== 0) {
    const text = msg(
      '{kind, select, blitz {A Blitz of column {column}} bomb {A Time Bomb in column {column}} other {Column {column}}} would have won at once.',
      moveValues(before.atOnce),
    );
    return { better: before.atOnce, isProven: true, drop: left === 'win' ? 0 : drop, text };
  }
  if (before.verdict === 'loss' && after.moves === 1 && before.moves !== 1)
    return {
      better: before.best,
      isProven,
      drop: 0,
      text: sentences(
        msg('The game was lost already, but this allowed four in a row at once.'),
        msg(
          '{kind, select, blitz {A Blitz of column {column}} bomb {A Time Bomb in column {column}} other {Column {column}}} would have held out longer.',
          better,
        ),
      ),
    };
  const isBlunder = after.atOnce !== undefined && before.verdict !== 'loss';
  if (drop < LEAST_ESTIMATED_DROP && !isBlunder) return null;
  const text = isProven
    ? sentences(
        SLIPS.get(`${before.verdict} ${left}`),
        before.verdict === 'win'
          ? msg(
              '{kind, select, blitz {A Blitz of column {column}} bomb {A Time Bomb in column {column}} other {Column {column}}} would have won.',
              better,
            )
          : msg(
              '{kind, select, blitz {A Blitz of column {column}} bomb {A Time Bomb in column {column}} other {Column {column}}} would have held the draw.',
              better,
            ),
      )
    : sentences(
        estimatedSlip(before.verdict, left),
        msg(
          '{kind, select, blitz {A Blitz of column {column}} bomb {A Time Bomb in column {column}} other {Column {column}}} looks better.',
          better,
        ),
        msg('This is an estimate.'),
      );
  return { better: before.best, isProven, drop, text };
}

/** The move that threw the result away: the loser's last slip, or in a draw the last by anyone. */
export function turningPoint(
  { log, outcome }: Save<Connect4>,
  slips: readonly (Slip | null)[],
): number | null {
  const costly = [...slips.keys()].filter((ply) => (slips[ply]?.drop ?? 0) > 0);
  // Whoever resigned may have been handed the game back since their own last slip.
  const suspects = outcome?.reason === 'resignation' ? costly.slice(-1) : costly;
  return suspects.findLast((ply) => !(outcome?.result === 'win' && outcome.winner === log[ply].seat)) ?? null;
}

/** The game taken back to a person's turn, just before the move on show or else just after it. It counts as an undo. */
export function tryingAgain(save: Save<Connect4>, count: number): Result<Save<Connect4>> {
  const isPersons = (ply: number): boolean => save.seats[save.log[ply]?.seat]?.kind === 'human';
  const log = save.log.slice(0, [count - 1, count, count - 2].find((ply) => isPersons(ply)) ?? 0);
  const state = replay(connect4, save.start, log);
  const help = { ...save.help, undos: save.help.undos + 1 };
  return state.ok
    ? {
        ok: true,
        value: { ...save, log, undone: [], undoFloor: 0, snapshot: state.value, outcome: null, help },
      }
    : state;
}

async function solve(state: State, oracle: Oracle): Promise<Assessment | null> {
  const position = positionOf(state);
  const { solver, book } = oracle;
  if (position === null) return null;
  const known = book.find(position);
  const verdict = known?.verdict ?? (await attempt(oracle, LONG_SEARCH, () => solver.verdict(position)));
  if (verdict === null) return null;
  const quickly = { nodes: QUICK_NODES };
  const proof =
    known ??
    (await attempt(oracle, verdict === 'loss' ? quickly : LONG_SEARCH, () => prove(solver, position)));
  const score = await attempt(oracle, quickly, () => solver.score(position, RANGES[verdict]));
  const quickest =
    proof && score !== null && score > 0
      ? await attempt(oracle, quickly, () => sharpen(solver, position, proof))
      : null;
  const column = (quickest ?? proof)?.column;
  return proven(
    verdict,
    column === undefined ? null : { kind: 'drop', column },
    score ? movesToWin(position, score) : null,
  );
}

/** The nearer a win is, the more of the graph it fills. */
function proven(verdict: Verdict, best: Move | null, moves: number | null): Assessment {
  const lead = 48 - Math.min(moves ?? FAR_OFF, FAR_OFF);
  return { verdict, isProven: true, share: 50 + Math.sign(SHARES[verdict] - 50) * lead, best, moves };
}

function estimatedSlip(before: Verdict | null, after: Verdict | null): Message {
  if (after === 'loss')
    return before === 'win'
      ? msg('It missed a forced win, and allowed one.')
      : msg('It allowed a forced win.');
  return before === 'win' ? msg('It missed a forced win.') : msg('It gave up a lot of ground.');
}

function moveValues({ kind, column }: Move): Values {
  return { kind, column: column + 1 };
}
