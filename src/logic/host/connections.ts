import type { GameTypes, Seat } from '../match/rules';
import type { Connection, Frame } from './protocol';

type Listener<G extends GameTypes> = (frame: Frame<G>) => void;

/** The screens that are connected to a host, each with the seats that it holds. */
export class Connections<G extends GameTypes> {
  private readonly seatsOf = new Map<Listener<G>, readonly Seat[]>();
  private readonly outbox: [Listener<G>, Frame<G>][] = [];

  /** A connection by function call. A server puts a socket between this and the screen. */
  connect(held: readonly Seat[], opening: Frame<G>, send: Connection<G>['send']): Connection<G> {
    const listeners: Listener<G>[] = [];
    const connection = {
      frame: opening,
      listen: (listener: Listener<G>) => void listeners.push(listener),
      send,
      close: () => void this.seatsOf.delete(tell),
    };
    const tell = (frame: Frame<G>): void => {
      connection.frame = frame;
      for (const listener of listeners) listener(frame);
    };
    this.seatsOf.set(tell, held);
    return connection;
  }

  tellEach(frameFor: (held: readonly Seat[]) => Frame<G>): void {
    const isTelling = this.outbox.length > 0;
    for (const [tell, held] of this.seatsOf) this.outbox.push([tell, frameFor(held)]);
    // A screen may answer a frame with a command at once, and the others must still hear of both in order.
    if (isTelling) return;
    try {
      for (const [tell, frame] of this.outbox) tell(frame);
    } finally {
      this.outbox.length = 0;
    }
  }
}
