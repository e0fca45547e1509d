import type { Frame } from './presenter';
import type { GameTypes, Rules } from './rules';
import type { Save } from './save';

// A long game of Risk has too many states to keep them all, and too many moves to start again for each step back.
const KEEP_EVERY = 64;

/** A finished game, to be looked through move by move. */
export class Replay<G extends GameTypes> {
  /** How many moves can be shown. It is fewer than the log has only if the save is damaged. */
  readonly length: number;
  private readonly kept: G['state'][] = [];

  constructor(
    private readonly rules: Rules<G>,
    private readonly save: Save<G>,
  ) {
    let [state, played] = [save.start, 0];
    for (const { move } of save.log) {
      if (played % KEEP_EVERY === 0) this.kept.push(state);
      const step = rules.apply(state, move);
      if (!step.ok) break;
      [state, played] = [step.value.state, played + 1];
    }
    this.length = played;
  }

  /** The game after so many moves, as an onlooker sees it, with the events of the last of them. */
  frameAt(moves: number): Frame<G> {
    const { rules, save } = this;
    const place = Math.floor(Math.max(moves - 1, 0) / KEEP_EVERY);
    let last = { state: this.kept.at(place) ?? save.start, events: [] as readonly G['event'][] };
    for (const { move } of save.log.slice(place * KEEP_EVERY, moves)) {
      const step = rules.apply(last.state, move);
      if (step.ok) last = step.value;
    }
    return { cause: 'played', save, events: last.events, view: rules.view(last.state, null) };
  }
}
