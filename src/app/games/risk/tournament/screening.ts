import { signal } from '@preact/signals';
import { locate } from '../../../../logic/games/risk/tournament/play';
import { Reel } from '../../../../logic/games/risk/tournament/reel';
import type { Settings } from '../../../../logic/games/risk/tournament/settings';
import type { GameEvent } from '../../../../logic/games/risk/types';
import type { TournamentScene } from '../../../../scenes/games/risk/tournament-scene';
import { ROUND_A_FRAME } from '../../../../ui/games/risk/pace-buttons';
import type { ScreeningControls, Showing } from '../../../../ui/games/risk/tournament/controls';
import { openWorker } from '../open-worker';
import { Pace } from '../pace';
import { spectatorScene } from '../spectator';

const HIDDEN_ROUND_MS = 1000;
const LAST_LOOK_MS = 2400;

/** Shows a tournament's games on the map. Each is played out in a worker first, so no speed can change it. */
export class Screening implements ScreeningControls {
  readonly pace: Pace = new Pace('tournament-speed', false, () => this.interrupt());
  readonly showing = signal<Showing | null>(null);
  private readonly worker = openWorker();
  private readonly leaving = new AbortController();
  private scene: TournamentScene | null = null;
  private interrupt = (): void => undefined;

  constructor(readonly settings: Settings) {
    // A hidden page gets no frames, so its animations would never end.
    document.addEventListener('visibilitychange', () => this.interrupt(), this.leaving);
  }

  readonly createScene = async (): Promise<TournamentScene> => {
    const state = this.showing.peek()?.state;
    if (state === undefined) throw new Error('No game is loaded.');
    const placed = (): void => {
      if (this.showing.peek()?.state.map === state.map) this.scene = scene;
      this.interrupt();
      this.draw();
    };
    const scene = await spectatorScene(state, placed, () => this.pace.speed.peek());
    return scene;
  };

  async load(index: number, turn = 0): Promise<Reel> {
    const { venue, game } = locate(this.settings, index);
    const recording = await this.worker.ask((remote) => remote.recordGame(venue, game));
    // The worker sent back a copy of the map, and a scene is kept for as long as the map is the same one.
    const reel = new Reel({ ...recording, start: { ...recording.start, map: venue.map } });
    if (venue.map !== this.showing.peek()?.state.map) this.scene = null;
    reel.wind(turn);
    this.show(index, reel, []);
    return reel;
  }

  /** Plays on to the end of the loaded game. It never settles once the screening is closed. */
  async playOut(): Promise<void> {
    for (let showing = this.showing.peek(); showing && !showing.reel.isOver; showing = this.showing.peek()) {
      await this.pace.wait();
      const { index, reel } = showing;
      if (reel.isOver) return;
      const byRounds =
        document.hidden || (this.pace.speed.peek() === ROUND_A_FRAME && !this.pace.paused.peek());
      if (byRounds) reel.nextRound();
      const events = byRounds ? [] : reel.step();
      const { state } = reel;
      await this.unlessInterrupted((!byRounds && this.scene?.animate(events)) || nextFrame());
      // The scrubber may have moved the reel meanwhile.
      if (reel.state === state) this.show(index, reel, events);
    }
  }

  /** Leaves the end of a game on show for a moment. */
  async linger(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, LAST_LOOK_MS / this.pace.speed.peek()));
    await this.pace.wait();
  }

  seek(turn: number): void {
    const showing = this.showing.peek();
    if (showing === null) return;
    this.pace.paused.value = true;
    showing.reel.wind(turn);
    this.interrupt();
    this.show(showing.index, showing.reel, []);
  }

  zoom(magnification: number | null): void {
    this.scene?.zoom(magnification);
  }

  close(): void {
    this.leaving.abort();
    this.pace.close();
    this.worker.close();
    this.scene = null;
  }

  private unlessInterrupted(work: Promise<unknown>): Promise<unknown> {
    return Promise.race([work, new Promise<void>((resolve) => (this.interrupt = resolve))]);
  }

  private show(index: number, reel: Reel, events: readonly GameEvent[]): void {
    this.showing.value = { index, reel, events, state: reel.state, turn: reel.turn, isOver: reel.isOver };
    this.draw();
  }

  private draw(): void {
    const showing = this.showing.peek();
    if (showing && !document.hidden) this.scene?.draw(showing.state);
  }
}

function nextFrame(): Promise<unknown> {
  return new Promise((resolve) =>
    document.hidden ? setTimeout(resolve, HIDDEN_ROUND_MS) : requestAnimationFrame(resolve),
  );
}
