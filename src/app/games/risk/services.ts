import { effect } from '@preact/signals';
import type { Move, Position, Risk } from '../../../logic/games/risk/types';
import { isMyTurn } from '../../../logic/host/seats';
import type { Seat } from '../../../logic/match/rules';
import { playSound } from '../../../platform/sound';
import type { RiskMapScene, RiskMapListener } from '../../../scenes/games/risk/scene';
import type { Services, StoredAs } from '../../shared/description';
import { pauseNote } from '../../shared/play/pausing';
import { landOf } from './land';
import { openWorker } from './open-worker';
import { COMPUTER_HASTE, Pace } from './pace';

/** A map with its armies. With no `intend` it is only watched, and every move goes at the computers' speed. */
export async function loadScene(
  position: Position,
  listener: RiskMapListener,
  speed = (): number => 1,
): Promise<RiskMapScene> {
  const [{ RiskMapScene }, land] = await Promise.all([
    import('../../../scenes/games/risk/scene'),
    landOf(position.map),
  ]);
  const haste = (seat: Seat): number =>
    listener.intend && listener.isMine?.(seat) ? 1 : COMPUTER_HASTE * speed();
  return new RiskMapScene(position, land, { ...listener, haste });
}

export function openServices(stored: StoredAs): Services<Risk> & { readonly pace: Pace } {
  const worker = openWorker();
  const note = pauseNote(stored);
  let catchUp = (): void => undefined;
  const pace = new Pace('risk-speed', true, () => catchUp());
  pace.paused.value = note.read() === stored.id;
  return {
    pace,
    wait: pace.wait,
    // A behaviour answers at once, so an answer that is no longer wanted is simply dropped.
    bots: {
      move: (request) => worker.ask<Move>((remote) => remote.botMove(request)),
      playOn: (progress, limit) => worker.ask((remote) => remote.playOn(progress, limit)),
    },
    hint: ({ view, seats }, { isHandShown }) => worker.ask((remote) => remote.hint(view, seats, isHandShown)),
    responded({ frame, intent, move, refusal }) {
      const isChoice = intent?.type === 'tap' && intent.territory !== null && !move && !refusal;
      if (move && move.type !== 'defend' && frame.view.round > 0) pace.hasSkipped.value = false;
      if (isChoice && isMyTurn(frame)) playSound('tick', 0.8);
    },
    start({ latest, presenter }) {
      catchUp = () => presenter.skip();
      return [
        pace.paused.subscribe((isPaused) => note.write(isPaused && latest.peek().id)),
        effect(() => {
          const frame = latest.value;
          // Someone who is asked to defend has not stopped skipping.
          const isDone = frame.outcome !== null || (isMyTurn(frame) && frame.view.phase.name !== 'defend');
          if (isDone && pace.skipping.value) pace.skip(0);
        }),
      ];
    },
    close() {
      pace.close();
      worker.close();
    },
  };
}
