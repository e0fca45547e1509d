import type { Thinking } from '../../match/bot';
import { replay } from '../../match/match';
import type { Save } from '../../match/save';
import type { Result } from '../../result';
import { capitalised, counted } from '../../text/words';
import { COLOURS, opponentOf } from './board';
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
export interface Standing {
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
  readonly text: string;
}

const SHARES: Readonly<Record<Verdict, number>> = { win: 95, draw: 50, loss: 5 };
const LEAST_ESTIMATED_DROP = 22;
const FAR_OFF = 18;
const PATIENCE = { nodes: 150_000_000 };
const SLIPS = new Map([
  ['win draw', 'It turned a win into a draw.'],
  ['win loss', 'It turned a win into a loss.'],
  ['draw loss', 'It turned a draw into a loss.'],
]);

/** Proves how a position stands where it can, and else estimates it. */
export async function assess(
  state: State,
  oracle: () => Promise<Oracle>,
  thinking: Thinking,
): Promise<Standing> {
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
  const { move, forced, score } = search(state, { ...FULL_EFFORT, whim: 0 }, thinking);
  const share = forced ? SHARES[forced.result] : 50 + 35 * Math.tanh(score / 160);
  return { verdict: forced?.result ?? null, isProven: false, share, best: move, moves: null, atOnce };
}

/** The slip that a move was, given how things stood before it and after it; null if it was none. */
export function slipOf(played: Move, before: Standing | null, after: Standing | null): Slip | null {
  if (!before?.best || !after || (before.best.kind === played.kind && before.best.column === played.column))
    return null;
  const [isProven, drop] = [before.isProven && after.isProven, before.share - (100 - after.share)];
  const left = after.verdict && reversed(after.verdict);
  const better = capitalised(moveName(before.best));
  if (before.atOnce && after.moves !== 0) {
    const text = `${capitalised(moveName(before.atOnce))} would have won at once.`;
    return { better: before.atOnce, isProven: true, drop: left === 'win' ? 0 : drop, text };
  }
  if (before.verdict === 'loss' && after.moves === 1 && before.moves !== 1)
    return {
      better: before.best,
      isProven,
      drop: 0,
      text: `The game was lost already, but this allowed four in a row at once. ${better} would have held out longer.`,
    };
  const isBlunder = after.atOnce !== undefined && before.verdict !== 'loss';
  if (drop < LEAST_ESTIMATED_DROP && !isBlunder) return null;
  const text = isProven
    ? `${SLIPS.get(`${before.verdict} ${left}`)} ${better} would have ${before.verdict === 'win' ? 'won' : 'held the draw'}.`
    : `${estimatedSlip(before.verdict, left)} ${better} looks better. This is an estimate.`;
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

/** How a position stands, in words. */
export function standingText(
  { turn, outcome }: Pick<State, 'turn' | 'outcome'>,
  { verdict, isProven, share, moves }: Standing,
): string {
  if (outcome)
    return outcome.result === 'win'
      ? `${capitalised(COLOURS[outcome.winner])} has won.`
      : 'The game is drawn.';
  const leader = COLOURS[share > 50 ? turn : 1 - turn];
  if (isProven)
    return verdict === 'draw'
      ? 'With best play it is a draw.'
      : `With best play ${leader} wins${moves === null ? '' : ` in ${counted(moves, 'move')}`}.`;
  const guess = verdict
    ? `${leader} can force a win`
    : Math.abs(share - 50) < 10
      ? 'it is about even'
      : `${leader} stands better`;
  return `It looks as if ${guess}.`;
}

/** What a finished review says of the whole game. */
export function conclusion(
  { seats, log, outcome, snapshot }: Save<Connect4>,
  standings: readonly Standing[],
  decisive: number | null,
): string {
  const isProven = standings.every((standing) => standing.isProven);
  const caveat = isProven ? '' : ' Some of the graph is an estimate.';
  if (outcome?.result === 'win' && outcome.reason === 'resignation') {
    const givenUp = standingText({ turn: snapshot.turn, outcome: null }, standings[standings.length - 1]);
    return `${seats[opponentOf(outcome.winner)].name} resigned in the last position. ${givenUp}${caveat}`;
  }
  if (decisive !== null)
    return `The game turned on move ${decisive + 1}, played by ${seats[log[decisive].seat].name}.${caveat}`;
  return outcome?.result === 'win' && isProven
    ? `${capitalised(COLOURS[outcome.winner])} could win from the start, and never let it go.`
    : `No single move was found that turned the game.${caveat}`;
}

/** A move in a few words: `column 4`. */
export function moveName({ kind, column }: Move): string {
  return `${{ drop: '', blitz: 'a Blitz of ', bomb: 'a Time Bomb in ' }[kind]}column ${column + 1}`;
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

async function solve(state: State, oracle: Oracle): Promise<Standing | null> {
  const [position, { solver, book }] = [positionOf(state), oracle];
  if (position === null) return null;
  const known = book.find(position);
  const verdict = known?.verdict ?? (await attempt(oracle, PATIENCE, () => solver.verdict(position)));
  if (verdict === null) return null;
  const quickly = { nodes: QUICK_NODES };
  const proof =
    known ?? (await attempt(oracle, verdict === 'loss' ? quickly : PATIENCE, () => prove(solver, position)));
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
function proven(verdict: Verdict, best: Move | null, moves: number | null): Standing {
  const lead = 48 - Math.min(moves ?? FAR_OFF, FAR_OFF);
  return { verdict, isProven: true, share: 50 + Math.sign(SHARES[verdict] - 50) * lead, best, moves };
}

function estimatedSlip(before: Verdict | null, after: Verdict | null): string {
  if (after === 'loss')
    return before === 'win' ? 'It missed a forced win, and allowed one.' : 'It allowed a forced win.';
  return before === 'win' ? 'It missed a forced win.' : 'It gave up a lot of ground.';
}
