import { signal, type Signal } from '@preact/signals';
import type { Frame } from '../../../logic/host/protocol';
import { seatedAt } from '../../../logic/host/seats';
import type { Game } from '../../../logic/match/game';
import { playerName } from '../../../logic/match/players';
import { Presenter, type Presentable } from '../../../logic/match/presenter';
import { Replay } from '../../../logic/match/replay';
import type { GameTypes } from '../../../logic/match/rules';
import type { Save } from '../../../logic/match/save';
import { listOf, type Message } from '../../../logic/text/message';
import { settings, SPEEDS } from '../../../platform/settings';
import type { ReplayControls } from '../../../ui/players/replay-card';

/** A point in a replay. */
export type ReplayFrame<G extends GameTypes> = Presentable<G> &
  Pick<Frame<G>, 'seats' | 'series' | 'outcome'>;

const BETWEEN_MOVES_MS = 250;

/** Steps through a finished game, and shows each move as it was played. */
export class ReplayController<G extends GameTypes> implements ReplayControls {
  readonly presenter: Presenter<G, ReplayFrame<G>>;
  readonly shown: Signal<ReplayFrame<G>>;
  readonly move = signal(0);
  readonly isPlaying = signal(false);
  readonly length: number;
  private readonly replay: Replay<G>;
  private timer = 0;

  constructor(
    private readonly game: Game<G>,
    readonly save: Save<G>,
    from: number,
  ) {
    this.replay = new Replay(game.rules, save);
    this.length = this.replay.length;
    this.move.value = Math.min(from, this.length);
    this.shown = signal(this.frameAt(this.move.peek(), 'opened'));
    this.presenter = new Presenter(
      this.shown.peek(),
      (frame) => this.arrive(frame),
      (error) => reportError(error),
    );
  }

  get description(): Message {
    const { events, view } = this.replay.frameAt(this.move.value);
    const { seats } = this.save;
    return events.length > 0 ? this.game.narrate(events, seats, view) : listOf(seats.map(playerName), 'dots');
  }

  goTo(wanted: number): void {
    this.pause();
    this.show(Math.min(Math.max(wanted, 0), this.length));
  }

  toggle(): void {
    if (this.isPlaying.peek()) return this.pause();
    this.isPlaying.value = true;
    this.show(this.move.peek() < this.length ? this.move.peek() + 1 : 0);
  }

  close(): void {
    this.pause();
    this.presenter.attach(null);
  }

  private frameAt(move: number, cause: Frame['cause']): ReplayFrame<G> {
    const { seats, series, outcome } = this.save;
    return { ...this.replay.frameAt(move), cause, seats: seatedAt(seats), series, outcome };
  }

  private pause(): void {
    window.clearTimeout(this.timer);
    this.isPlaying.value = false;
  }

  // Only the next move can be animated, since it starts from what is drawn.
  private show(move: number): void {
    const cause = move === this.move.peek() + 1 ? 'played' : 'undone';
    this.presenter.skip();
    window.clearTimeout(this.timer);
    this.move.value = move;
    this.presenter.push(this.frameAt(move, cause));
  }

  private arrive(frame: ReplayFrame<G>): void {
    this.shown.value = frame;
    if (this.move.peek() === this.length) this.pause();
    if (this.isPlaying.peek())
      this.timer = window.setTimeout(
        () => this.show(this.move.peek() + 1),
        BETWEEN_MOVES_MS / SPEEDS[settings.peek().speed],
      );
  }
}
