import type { Connection, Frame, Request } from '../../host/protocol';
import type { GameTypes } from '../../match/rules';
import type { Result } from '../../result';
import type { OnlineGame } from '../online-game';
import type { TableClient } from './table-client';

/** What tells one sitting from the next: a rematch, or a change in the seats that a screen plays. */
export function sittingOf({ id, seats }: Frame): string {
  return `${id} ${seats.map(({ isMine }) => Number(isMine)).join('')}`;
}

/** A screen's link to a host on a server, for one sitting. A move shows at once, and is taken back if it is refused. */
export class RemoteConnection<G extends GameTypes> implements Connection<G> {
  frame: Frame<G>;
  /** The host's latest frame, which `frame` may be a move ahead of. */
  private confirmed: Frame<G>;
  private predicted: Frame<G> | null = null;
  private readonly listeners: ((frame: Frame<G>) => void)[] = [];
  readonly close: () => void;

  /** `opening` is the client's current frame. */
  constructor(
    private readonly client: TableClient,
    private readonly game: Pick<OnlineGame<G>, 'predict'>,
    opening: Frame,
  ) {
    this.frame = this.confirmed = ofGame(opening);
    this.close = client.listen((news) => {
      if (news.type === 'frame' && sittingOf(news.frame) === sittingOf(opening))
        this.receive(ofGame(news.frame));
    });
  }

  listen(listener: (frame: Frame<G>) => void): void {
    this.listeners.push(listener);
  }

  async send(request: Request<G>): Promise<Result<void>> {
    const answer = this.client.command({ type: 'play', game: this.frame.id, request });
    const predicted = this.client.standing.name === 'connected' ? this.predict(request) : null;
    if (predicted) this.show((this.predicted = predicted));
    const result = await answer;
    if (predicted && this.predicted === predicted) this.takeBack();
    return result;
  }

  private predict({ seat, revision, command }: Request<G>): Frame<G> | null {
    const now = this.client.current;
    const { view, toAct, seats } = this.confirmed;
    if (!now || command.type !== 'move' || this.predicted || seat !== toAct || revision !== now.revision)
      return null;
    const known = this.game.predict(view, command.move, now.turnTime.elapsed);
    // The next player at a shared screen has secrets that only the host can tell.
    if (known === null || (known.toAct !== null && known.toAct !== toAct && seats[known.toAct].isMine))
      return null;
    return {
      ...this.confirmed,
      ...known,
      cause: 'played',
      revision: revision + 1,
      history: null,
      declined: null,
      hasMoved: true,
      played: now.played,
      turnTime: { elapsed: 0, isRunning: now.turnTime.isRunning && known.outcome === null },
    };
  }

  private receive(frame: Frame<G>): void {
    const { predicted, confirmed } = this;
    this.confirmed = frame;
    if (frame.revision === confirmed.revision) {
      const noted = { cause: 'noted', events: [], history: null } as const;
      return this.show(predicted ? { ...predicted, ...noted, offer: frame.offer } : { ...frame, ...noted });
    }
    this.predicted = null;
    if (predicted === null || frame.cause !== 'played') return this.show(frame);
    const { length } = predicted.events;
    if (JSON.stringify(frame.events.slice(0, length)) !== JSON.stringify(predicted.events))
      return this.show({
        ...frame,
        cause: 'undone',
        events: [],
        history: this.client.current?.history ?? null,
      });
    const events = frame.events.slice(length);
    this.show({ ...frame, events, cause: events.length > 0 ? 'played' : 'noted' });
  }

  private takeBack(): void {
    this.predicted = null;
    const now = this.client.current;
    if (now && sittingOf(now) === sittingOf(this.frame)) this.show({ ...ofGame<G>(now), cause: 'undone' });
  }

  private show(frame: Frame<G>): void {
    // The client's history grows in place, and the board may take a while to reach this frame.
    this.frame = frame.history ? { ...frame, history: [...frame.history] } : frame;
    for (const listener of this.listeners) listener(this.frame);
  }
}

function ofGame<G extends GameTypes>(frame: Frame): Frame<G> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the table has said which game it is of
  return frame as Frame<G>;
}
