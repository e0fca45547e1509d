import type { Risk } from '../../../logic/games/risk/types';
import type { LazyWorker } from '../../../platform/lazy-worker';
import type { Session } from '../../shared/play/session';
import type { Pace } from './pace';
import type { RiskWorker } from './worker';

// Small enough that the page stays responsive as it checks a batch, and shows progress between them.
const BATCH = 600;

/** Plays the computers' moves in batches, unseen. They are the moves that would have been made one by one. */
export class Skipper {
  private running = false;

  constructor(
    private readonly session: Session<Risk>,
    private readonly worker: LazyWorker<RiskWorker>,
    private readonly pace: Pace,
  ) {
    // A human who is asked to defend has not stopped skipping.
    session.match.subscribe(() => void session.presenter.idle().then(() => this.run(Infinity)));
  }

  /** Skips until a human's turn, or for at most so many moves. */
  start(limit = Infinity): void {
    this.pace.skipping.value = true;
    void this.run(limit);
  }

  stop(): void {
    this.pace.skipping.value = false;
  }

  private async run(limit: number): Promise<void> {
    const { session, pace } = this;
    const { match } = session;
    if (this.running || !pace.skipping.peek()) return;
    this.running = true;
    const end = match.save.log.length + limit;
    while (pace.skipping.peek() && match.actor?.player.kind === 'bot' && match.save.log.length < end) {
      const { snapshot: state, seats, seed, log } = match.save;
      const batch = this.worker.ask((remote) =>
        remote.playOn({ state, seats, seed, played: log.length }, Math.min(BATCH, end - log.length)),
      );
      // On a failure the bot driver takes over again, and it reports its own.
      const moves = await batch.catch(() => null);
      if (match.state !== state || !pace.skipping.peek()) continue;
      if (moves === null || !match.playAll(moves).ok) break;
      session.catchUp();
    }
    this.running = false;
    if (match.state.phase.name !== 'defend') this.stop();
  }
}
