import { batch, computed, signal } from '@preact/signals';
import type { Frame } from '../../../logic/host/protocol';
import { isMyTurn } from '../../../logic/host/seats';
import type { PlayTypes } from '../../../logic/match/controls';
import type { Presenter } from '../../../logic/match/presenter';
import { msg } from '../../../logic/text/message';
import type { HintControls, PlayControls } from '../../../ui/table/play-controls';

/** Where a game's hints are worked out. It is given only the frame, so a hint knows no more than the player. */
export interface Coach<P extends PlayTypes> {
  readonly hint?: (frame: Frame<P>, selection: P['selection']) => Promise<P['hint']>;
  /** Stops thinking, where that would hold up the computer's reply. */
  readonly cancelHint?: () => void;
  failed(error: unknown, retry: () => void): void;
}

type Table<P extends PlayTypes> = Pick<PlayControls<P>, 'latest' | 'selection' | 'command' | 'pause'> & {
  readonly presenter: Presenter<P, Frame<P>>;
};

const WAITS = { thinking: msg('Thinking…'), owed: msg('The coach will answer when it is your move.') };

/** What the Hint button does. A hint is counted once, and lasts until the position changes. */
export class Hints<P extends PlayTypes> implements HintControls<P> {
  readonly hint = signal<P['hint'] | null>(null);
  private readonly wait = signal<keyof typeof WAITS | null>(null);
  readonly advice = computed(() =>
    this.wait.value ? WAITS[this.wait.value] : (this.hint.value?.text ?? null),
  );
  private question: object | null = null;

  constructor(
    private readonly table: Table<P>,
    private readonly coach: Coach<P>,
    private readonly show: (hint: P['hint'], isAgain: boolean) => void,
  ) {}

  ask(): void {
    const known = this.hint.peek();
    if (!this.table.latest.peek().allowsHints) return;
    this.table.presenter.skip();
    if (this.table.latest.peek().isPaused) this.table.pause(false);
    // A copy, so that whatever follows the hint shows it again.
    if (known) this.show((this.hint.value = { ...known }), true);
    else if (this.question === null) this.begin();
  }

  /** Drops the hint of a position that has gone. One that was asked for out of turn is still owed. */
  moveOn(): void {
    const isOwed = this.wait.peek() === 'owed';
    if (this.question) this.coach.cancelHint?.();
    batch(() => {
      this.close();
      if (isOwed) this.begin();
    });
  }

  close(): void {
    this.question = null;
    this.hint.value = null;
    this.wait.value = null;
  }

  private begin(): void {
    const frame = this.table.latest.peek();
    if (frame.outcome) return;
    this.wait.value = isMyTurn(frame) ? 'thinking' : 'owed';
    if (isMyTurn(frame)) void this.think((this.question = {}));
  }

  private async think(question: object): Promise<void> {
    const { presenter, latest, selection } = this.table;
    await presenter.idle();
    if (this.question !== question) return;
    const [reply] = await Promise.allSettled([this.coach.hint?.(latest.peek(), selection.peek())]);
    if (this.question !== question) return;
    this.close();
    if (reply.status === 'rejected') return this.coach.failed(reply.reason, () => this.ask());
    const hint = reply.value;
    if (hint === undefined) return;
    void this.table.command({ type: 'hint' });
    batch(() => {
      this.hint.value = hint;
      this.show(hint, false);
    });
  }
}
