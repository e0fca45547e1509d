import { signal, type Signal } from '@preact/signals';
import type { Color } from 'chessops/types';
import { onTheClock, SHORT_OF_TIME, timeLeft } from '../../../logic/games/chess/clocks';
import { COLOUR_NAMES } from '../../../logic/games/chess/names';
import type { ChessGame } from '../../../logic/games/chess/types';
import { msg } from '../../../logic/text/message';
import { route } from '../../../platform/navigation';
import { playSound } from '../../../platform/sound';
import { stayAwake } from '../../../platform/wake-lock';
import { announce } from '../../../ui/shell/announcer';
import { hasDialog } from '../../../ui/dialogs/dialogs';
import type { Session } from '../../shared/play/session';

/**
 * Runs a game's clocks and drops the flag. Time is read from the session's stopwatch and never counted in ticks,
 * so a hidden tab's slow timers lose none of it.
 */
export class Clock {
  readonly times: Signal<Readonly<Record<Color, number | null>>>;
  private readonly leaving = new AbortController();
  private timer = 0;
  private letSleep: (() => void) | null = null;

  constructor(private readonly session: Session<ChessGame>) {
    this.times = signal(this.read());
    // Neither a flag nor the computer's move may end the game behind a dialog.
    this.leaving.signal.addEventListener(
      'abort',
      hasDialog.subscribe((isOpen) => session.hold(isOpen)),
    );
    if (session.match.state.control === null) return;
    const here = route.peek();
    const stops = [
      session.match.subscribe(() => this.tick()),
      session.isStopped.subscribe(() => this.tick()),
      route.subscribe((now) => now !== here && session.pause(true)),
    ];
    for (const stop of stops) this.leaving.signal.addEventListener('abort', stop);
    const keepTime = (): void =>
      onTheClock(session.match.state) && !session.isPaused.peek() ? session.keepTime() : undefined;
    window.addEventListener('pagehide', keepTime, this.leaving);
    document.addEventListener(
      'visibilitychange',
      () => (document.hidden ? keepTime() : this.tick()),
      this.leaving,
    );
  }

  /** What a move made now has taken, if time counts. */
  get spent(): { readonly spent?: number } {
    return onTheClock(this.session.match.state) ? { spent: this.session.turnwatch.played } : {};
  }

  close(): void {
    this.leaving.abort();
    window.clearTimeout(this.timer);
    this.letSleep?.();
  }

  private get isRunning(): boolean {
    return onTheClock(this.session.match.state) !== null && !this.session.isStopped.peek();
  }

  private read(): Record<Color, number | null> {
    const { state } = this.session.match;
    const spent = this.session.turnwatch.played;
    return { white: timeLeft(state, 'white', spent), black: timeLeft(state, 'black', spent) };
  }

  private tick(): void {
    const before = this.times.peek();
    const colour = onTheClock(this.session.match.state);
    window.clearTimeout(this.timer);
    this.times.value = this.read();
    this.keepScreenOn();
    if (colour === null || !this.isRunning) return;
    const left = this.times.peek()[colour] ?? 0;
    if (left < SHORT_OF_TIME && (before[colour] ?? 0) >= SHORT_OF_TIME) {
      playSound('tick');
      announce(msg('Ten seconds left for {colour}.', { colour: COLOUR_NAMES[colour] }));
    }
    const next = left === 0 ? () => void this.session.match.play({ type: 'flag' }) : () => this.tick();
    this.timer = window.setTimeout(next, left % (left > SHORT_OF_TIME ? 1000 : 100) || Math.min(left, 100));
  }

  private keepScreenOn(): void {
    if (this.isRunning) this.letSleep ??= stayAwake();
    else {
      this.letSleep?.();
      this.letSleep = null;
    }
  }
}
