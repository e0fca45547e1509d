import { messageOf } from '../result';
import { parse } from '../schema';
import { msg, type Message } from '../text/message';
import type { BotRequest } from './bot';
import type { Match } from './match';
import { mixSeed } from './random';
import type { GameTypes } from './rules';

/** The outside world, as the bot driver needs it. */
export interface BotLine<G extends GameTypes> {
  think(request: BotRequest<G>): Promise<unknown>;
  /** Stops a search whose answer is no longer wanted. */
  cancel(): void;
  /** Settles when the players have seen enough for the next move to be made. */
  ready(): Promise<void>;
  failed(reason: Message): void;
}

/** Watches a match and makes the moves of its computer seats. */
export class BotDriver<G extends GameTypes> {
  private pending: BotRequest<G> | null = null;
  private readonly unsubscribe: () => void;

  constructor(
    private readonly match: Match<G>,
    private readonly line: BotLine<G>,
  ) {
    this.unsubscribe = match.subscribe(({ cause }) => {
      if (cause !== 'noted') this.prompt();
    });
  }

  /** Asks the bot to move, if it is a bot's turn. Also the way to try again after a failure. */
  prompt(): void {
    this.withdraw();
    const { actor, rules, save } = this.match;
    if (actor?.player.kind !== 'bot') return;
    const request = {
      view: rules.view(save.snapshot, actor.seat),
      level: actor.player.level,
      seed: mixSeed(save.seed, save.log.length),
    };
    this.pending = request;
    void this.answer(request);
  }

  stop(): void {
    this.unsubscribe();
    this.withdraw();
  }

  private withdraw(): void {
    if (this.pending === null) return;
    this.pending = null;
    this.line.cancel();
  }

  private async answer(request: BotRequest<G>): Promise<void> {
    const [reply] = await Promise.allSettled([this.line.think(request), this.line.ready()]);
    if (this.pending !== request) return;
    this.pending = null;
    if (reply.status === 'rejected') {
      this.line.failed(messageOf(reply.reason));
      return;
    }
    const move = parse(this.match.rules.moveSchema, reply.value);
    const played = move.ok ? this.match.play(move.value) : move;
    if (!played.ok) this.line.failed(msg('Its move was refused: {reason}', { reason: played.reason }));
  }
}
