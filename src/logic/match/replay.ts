import type { Frame } from './presenter';
import type { GameTypes, Rules, Step } from './rules';
import type { Save } from './save';

// A long game of Risk has too many states to keep them all, and too many moves to start again for each step back.
const KEEP_EVERY = 64;

/** What each of some moves leads to. It stops at one that is refused, which only a damaged save has. */
export function* playThrough<G extends GameTypes>(
  rules: Rules<G>,
  start: G['state'],
  moves: readonly G['move'][],
): Generator<Step<G>> {
  let state = start;
  for (const move of moves) {
    const step = rules.apply(state, move);
    if (!step.ok) return;
    yield step.value;
    ({ state } = step.value);
  }
}

/** A save's moves, without their seats. */
export function movesOf<G extends GameTypes>({ log }: Save<G>): G['move'][] {
  return log.map(({ move }) => move);
}

/** A finished game, to be looked through move by move. */
export class Replay<G extends GameTypes> {
  /** How many moves can be shown. It is fewer than the log has only if the save is damaged. */
  readonly length: number = 0;
  private readonly moves: readonly G['move'][];
  private readonly kept: G['state'][];

  constructor(
    private readonly rules: Rules<G>,
    private readonly save: Save<G>,
  ) {
    [this.moves, this.kept] = [movesOf(save), [save.start]];
    for (const { state } of playThrough(rules, save.start, this.moves))
      if (++this.length % KEEP_EVERY === 0) this.kept.push(state);
  }

  /** The game after so many moves, as an onlooker sees it, with the events of the last of them. */
  frameAt(count: number): Frame<G> {
    const { rules, save, kept, moves } = this;
    const place = Math.floor(Math.max(count - 1, 0) / KEEP_EVERY);
    const last = [...playThrough(rules, kept[place], moves.slice(place * KEEP_EVERY, count))].at(-1);
    const view = rules.view(last?.state ?? save.start, null);
    return { cause: 'played', save, events: last?.events ?? [], view };
  }
}
