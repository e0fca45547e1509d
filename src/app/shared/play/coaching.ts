import { batch, computed, signal } from '@preact/signals';
import type { Frame } from '../../../logic/match/presenter';
import type { GameTypes } from '../../../logic/match/rules';
import { msg, type Message } from '../../../logic/text/message';
import { announce } from '../../../ui/shell/announcer';
import type { Refusals } from './refusals';
import type { Session } from './session';

/** A game's own part in giving a hint. */
export interface Coach<G extends GameTypes, Hint> {
  think(frame: Frame<G>): Promise<Hint>;
  /** Puts the hinted move in the player's hand. `isAgain` if they have already been given it. */
  lineUp?(hint: Hint, isAgain: boolean): void;
  /** Stops thinking, where that would hold up the computer's reply. */
  cancel?(): void;
}

const WAITS = { thinking: msg('Thinking…'), owed: msg('The coach will answer when it is your move.') };

/** What the Hint button does. A hint is counted once, and lasts until the position changes. */
export class Coaching<G extends GameTypes, Hint extends { readonly text: Message }> {
  readonly hint = signal<Hint | null>(null);
  private readonly wait = signal<keyof typeof WAITS | null>(null);
  readonly advice = computed(() =>
    this.wait.value ? WAITS[this.wait.value] : (this.hint.value?.text ?? null),
  );
  private asking: object | null = null;

  constructor(
    private readonly session: Session<G>,
    private readonly refusals: Refusals,
    private readonly coach: Coach<G, Hint>,
  ) {
    session.whenMoved(() => this.moveOn());
  }

  ask(): void {
    const known = this.hint.peek();
    this.session.catchUp();
    if (this.session.match.actor === null) return;
    if (known) this.give(known, true);
    else if (this.asking === null) this.begin();
  }

  close(): void {
    this.asking = null;
  }

  private begin(): void {
    const isPersons = this.session.match.actor?.player.kind === 'human';
    this.wait.value = isPersons ? 'thinking' : 'owed';
    if (isPersons) void this.think((this.asking = {}));
  }

  private async think(asking: object): Promise<void> {
    const { presenter, shown, match } = this.session;
    await presenter.idle();
    if (this.asking !== asking) return;
    const [reply] = await Promise.allSettled([this.coach.think(shown.peek())]);
    if (this.asking !== asking) return;
    [this.asking, this.wait.value] = [null, null];
    if (reply.status === 'rejected')
      return this.session.offerRetry(msg('There is no hint.'), reply.reason, () => this.ask());
    match.countHint();
    this.give(reply.value, false);
  }

  private give(hint: Hint, isAgain: boolean): void {
    batch(() => {
      [this.hint.value, this.refusals.refusal.value] = [hint, null];
      this.coach.lineUp?.(hint, isAgain);
    });
    announce(hint.text);
  }

  private moveOn(): void {
    const isOwed = this.wait.peek() === 'owed' && this.session.match.actor !== null;
    if (this.asking) this.coach.cancel?.();
    batch(() => {
      [this.asking, this.hint.value, this.wait.value] = [null, null, null];
      if (isOwed) this.begin();
    });
  }
}
