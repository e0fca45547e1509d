import { signal } from '@preact/signals';
import type { Tournament } from '../../../../logic/games/risk/tournament/files';
import { locate, type Row } from '../../../../logic/games/risk/tournament/play';
import { TurnReplay } from '../../../../logic/games/risk/turn-replay';
import type { GameEvent, Risk } from '../../../../logic/games/risk/types';
import type { ReplayPoint } from '../../../../logic/match/replay';
import type { RiskMapScene } from '../../../../scenes/games/risk/scene';
import { ROUND_A_FRAME } from '../../../../ui/games/risk/pace-buttons';
import type {
  LoadedGame,
  PlaybackControls,
  PlaybackFrame,
} from '../../../../ui/games/risk/tournament/controls';
import { openWorker } from '../open-worker';
import { Pace } from '../pace';
import { loadScene } from '../services';
import { recordingOf } from './recording';

const HIDDEN_ROUND_MS = 1000;
const LAST_LOOK_MS = 2400;

/** Shows a tournament's games on the map. Each is played out in a worker first, so no speed can change it. */
export class Playback implements PlaybackControls {
  readonly pace: Pace = new Pace('tournament-speed', false, () => this.interrupt());
  readonly frame = signal<PlaybackFrame | null>(null);
  private readonly worker = openWorker();
  private scene: RiskMapScene | null = null;
  private interrupt = (): void => undefined;

  constructor(private readonly tournament: Tournament) {}

  readonly createScene = async (): Promise<RiskMapScene> => {
    const state = this.frame.peek()?.state;
    if (state === undefined) throw new Error('No game is loaded.');
    const placed = (): void => {
      if (this.frame.peek()?.state.map === state.map) this.scene = scene;
      this.interrupt();
      this.draw();
    };
    const scene = await loadScene(state, { placed }, () => this.pace.speed.peek());
    return scene;
  };

  /** Shows a game at the start of a turn, and gives its result. */
  async load(index: number, turn = 0): Promise<Row> {
    const { map } = locate(this.tournament.settings, index).mapSettings;
    const { start, log, row } = await recordingOf(this.tournament, index, this.worker);
    // The worker sent back a copy of the map, and a scene is kept for as long as the map is the same one.
    const replay = new TurnReplay({ start: { ...start, map }, log });
    if (map !== this.frame.peek()?.state.map) this.scene = null;
    this.show({ index, row, replay }, replay.turnStart(turn));
    return row;
  }

  /** Plays on to the end of the loaded game. It never settles once the playback is closed. */
  async playOut(): Promise<void> {
    while (this.frame.peek()?.isOver === false) {
      await this.pace.wait();
      const frame = this.frame.peek();
      if (frame === null || frame.isOver) return;
      const byRounds =
        document.hidden || (this.pace.speed.peek() === ROUND_A_FRAME && !this.pace.paused.peek());
      const next = byRounds ? frame.replay.nextRound(frame) : frame.replay.at(frame.played + 1);
      const shown = (!byRounds && this.scene?.animate(next.events)) || nextFrame();
      await Promise.race([shown, new Promise<void>((resolve) => (this.interrupt = resolve))]);
      // The scrubber may have moved on meanwhile.
      if (this.frame.peek() === frame) this.show(frame, next, byRounds ? [] : next.events);
    }
  }

  /** Leaves the end of a game on show for a moment. */
  async linger(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, LAST_LOOK_MS / this.pace.speed.peek()));
    await this.pace.wait();
  }

  seek(turn: number): void {
    const frame = this.frame.peek();
    if (frame === null) return;
    this.pace.paused.value = true;
    this.interrupt();
    this.show(frame, frame.replay.turnStart(turn));
  }

  zoom(magnification: number | null): void {
    this.scene?.zoom(magnification);
  }

  close(): void {
    this.pace.close();
    this.worker.close();
    this.scene = null;
  }

  private show(game: LoadedGame, point: ReplayPoint<Risk>, events: readonly GameEvent[] = []): void {
    const isOver = point.played === game.replay.length;
    this.frame.value = { ...game, ...point, events, turn: game.replay.turnOf(point), isOver };
    this.draw();
  }

  private draw(): void {
    const frame = this.frame.peek();
    if (frame && !document.hidden) this.scene?.draw(frame.state);
  }
}

function nextFrame(): Promise<unknown> {
  return new Promise((resolve) =>
    document.hidden ? setTimeout(resolve, HIDDEN_ROUND_MS) : requestAnimationFrame(resolve),
  );
}
