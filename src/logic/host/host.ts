import { canUndo, Match, type Change } from '../match/match';
import { playerName } from '../match/players';
import type { GameTypes, Rules, Seat } from '../match/rules';
import type { Save } from '../match/save';
import { waitFor } from '../match/status';
import { accept, messageOf, refuse, type Refusal, type Result } from '../result';
import { parse, type Schema } from '../schema';
import { msg, sentences, type Message } from '../text/message';
import { BotDriver, type Bots } from './bots';
import { frameFor, revisionOf } from './frames';
import { Offers } from './offers';
import { peopleElsewhere, requestFault, senderCheck } from './permissions';
import { requestSchema, type Connection, type Frame, type Interruption, type Request } from './protocol';
import { Connections } from './connections';
import { Timekeeper, type Clock } from './timekeeper';

/** All that a host has of the world, so that it runs unchanged in a page and in Node. */
export interface Surroundings<G extends GameTypes> {
  readonly clock: Clock;
  /** Called with every change, before any screen is told of it. */
  store(save: Save<G>): void;
  /** Absent for a game with no computer players. */
  readonly bots?: Bots<G>;
  /** Settles when the players have seen enough, with how many moves the computers may then make at once. */
  pace(): Promise<number>;
}

const DONE = accept(undefined);

/** Runs one game. It takes commands from screens, checks each, and tells every screen only what its seats may know. */
export class Host<G extends GameTypes> {
  private readonly match: Match<G>;
  private readonly time: Timekeeper;
  private readonly driver: BotDriver<G> | undefined;
  private readonly offers = new Offers(() => this.tellAll());
  private readonly connections = new Connections<G>();
  private readonly requestSchema: Schema<Request<G>>;
  private botFault: Message | null = null;
  private isOpen = false;

  constructor(
    private readonly rules: Rules<G>,
    save: Save<G>,
    private readonly world: Surroundings<G>,
  ) {
    this.requestSchema = requestSchema(rules);
    this.match = new Match(rules, save);
    this.match.subscribe((change) => this.observe(change));
    this.time = new Timekeeper(world.clock, save, () => void this.match.play(rules.clock?.timeUp));
    this.driver =
      world.bots &&
      new BotDriver(this.match, world.bots, {
        pace: () => world.pace(),
        isStopped: () => this.time.isStopped,
        play: (moves) => this.play(moves, (seat) => this.match.save.seats[seat].kind === 'bot'),
        failed: (reason) => this.setBotFault(reason),
      });
  }

  /** The whole game as it stands. It is for storage, and never for a screen. */
  get save(): Save<G> {
    const { played, turn } = this.time;
    return { ...this.match.save, played: played.reading.elapsed, turnTime: turn.reading.elapsed };
  }

  /** Starts the clocks and the computers. Until then every command is refused. */
  open(): void {
    this.isOpen = true;
    this.runClocks();
    this.tellAll();
    this.driver?.prompt();
  }

  close(): void {
    this.isOpen = false;
    this.driver?.stop();
    this.offers.lapse();
    this.runClocks();
  }

  /** Seats a screen. People who share one are a connection with several seats, and a watcher is one with none. */
  connect(held: readonly Seat[]): Connection<G> {
    const opening = this.frameFor(held, { cause: 'opened', steps: [] });
    return this.connections.connect(held, opening, async (input: unknown) => {
      const request = parse(this.requestSchema, input);
      if (!request.ok) return refuse(msg('That command cannot be read: {cause}.', { cause: request.reason }));
      const fault = this.isOpen
        ? requestFault(this.match.save, held, request.value)
        : msg('The game is not open.');
      return fault ? refuse(fault) : this.obey(request.value, held);
    });
  }

  private obey({ seat, command }: Request<G>, held: readonly Seat[]): Result<void> | Promise<Result<void>> {
    const { match, offers } = this;
    if (command.type === 'interrupt') return this.interrupt(command.by, command.isOn);
    if (command.type === 'retry' || seat === null) return this.botFault ? this.setBotFault(null) : DONE;
    const elsewhere = peopleElsewhere(match.save, held);
    switch (command.type) {
      case 'move':
        return this.play([command.move], (sender) => sender === seat);
      case 'undo':
        return elsewhere.length > 0 && canUndo(match.save)
          ? offers.make({ kind: 'undo', from: seat, waitingFor: elsewhere }, () => match.undo())
          : match.undo();
      case 'redo':
        return match.redo();
      case 'offer-draw':
        return this.offerDraw(seat);
      case 'answer':
        return offers.answer(seat, command.accepts ? null : this.declinedBy(seat));
      case 'hand-over':
        return this.handOver(seat, command.level);
      case 'hint':
        return match.actor ? match.countHint() : refuse(msg('The game is over.'));
    }
  }

  /** Plays moves, if each is one that its sender may make. The time that it took is the host's to say. */
  private play(moves: readonly G['move'][], isSender: (seat: Seat) => boolean): Result<void> {
    const { rules, match } = this;
    const fault = senderCheck(rules, match.save.seats, isSender);
    return match.playAll(
      moves.map((move) => this.timed(move)),
      { fault },
    );
  }

  private timed(move: G['move']): G['move'] {
    return this.rules.clock?.timed(this.match.state, move, this.time.turn.reading.elapsed) ?? move;
  }

  private offerDraw(from: Seat): Result<void> | Promise<Result<void>> {
    const { actor, save } = this.match;
    const { agreedDraw } = this.rules;
    if (agreedDraw === undefined) return refuse(msg('This game has no draws by agreement.'));
    if (actor?.seat !== from) return refuse(actor ? waitFor(actor.player) : msg('The game is over.'));
    const waitingFor = [...save.seats.keys()].filter((seat) => seat !== from);
    const offer = { kind: 'draw', from, waitingFor } as const;
    const settled = this.offers.make(offer, () => this.match.play(this.timed(agreedDraw)));
    if (this.offers.current === offer)
      for (const seat of waitingFor) if (save.seats[seat].kind === 'bot') void this.askBot(seat);
    return settled;
  }

  private async askBot(seat: Seat): Promise<void> {
    const revision = revisionOf(this.match.save);
    const view = this.rules.view(this.match.state, seat);
    const [reply] = await Promise.allSettled([this.world.bots?.acceptsDraw?.(view)]);
    if (revision !== revisionOf(this.match.save)) return;
    if (reply.status === 'fulfilled') this.offers.answer(seat, reply.value ? null : this.declinedBy(seat));
    else
      this.offers.answer(
        seat,
        refuse(sentences(msg('The computer could not answer.'), messageOf(reply.reason))),
      );
  }

  private declinedBy(seat: Seat): Refusal {
    const player = this.match.save.seats[seat];
    const name = playerName(player);
    if (this.offers.current?.kind === 'undo') return refuse(msg('{name} declines the undo.', { name }));
    return refuse(
      player.kind === 'bot' ? msg('{name} declines the draw.', { name }) : msg('The draw was declined.'),
    );
  }

  private handOver(seat: Seat, level: string): Result<void> {
    const { seats } = this.match.save;
    const handed = this.rules.handOver?.(seats[seat], seat, level);
    if (!handed) return refuse(msg('That seat cannot be handed to that computer player.'));
    return this.match.playAll([handed.move], { seats: seats.with(seat, handed.player) });
  }

  private interrupt(by: Interruption, isOn: boolean): Result<void> {
    const { stoppages } = this.time;
    if (stoppages.has(by) === isOn || (isOn && this.match.actor === null)) return DONE;
    if (isOn) stoppages.add(by);
    else stoppages.delete(by);
    this.runClocks();
    // Otherwise time is stored only with a move, and a page that is hidden may never be seen again.
    const isClockLeft = by === 'hidden' && this.allowance !== null && !stoppages.has('pause');
    if (isOn && (by === 'pause' || isClockLeft)) this.world.store(this.save);
    this.tellAll();
    this.driver?.release();
    return DONE;
  }

  private setBotFault(fault: Message | null): Result<void> {
    this.botFault = fault;
    this.time.stoppages[fault ? 'add' : 'delete']('bot-fault');
    this.runClocks();
    this.tellAll();
    if (fault === null) this.driver?.prompt();
    return DONE;
  }

  private observe(change: Change<G>): void {
    const hasMoved = change.cause !== 'noted';
    if (hasMoved) {
      this.offers.lapse();
      this.time.beginTurn();
      this.botFault = null;
      this.time.stoppages.delete('bot-fault');
    }
    if (change.save.outcome) this.time.stoppages.delete('pause');
    this.runClocks();
    this.world.store(this.save);
    this.tellAll(change);
    if (hasMoved) this.driver?.prompt();
  }

  private get allowance(): number | null {
    return this.rules.clock?.allowance(this.match.state) ?? null;
  }

  private runClocks(): void {
    this.time.run(this.isOpen && this.match.actor !== null, this.allowance);
  }

  private tellAll(change: Pick<Change<G>, 'cause' | 'steps'> = { cause: 'noted', steps: [] }): void {
    this.connections.tellEach((held) => this.frameFor(held, change));
  }

  private frameFor(held: readonly Seat[], change: Pick<Change<G>, 'steps'> & Pick<Frame, 'cause'>): Frame<G> {
    const { stoppages, played, turn } = this.time;
    return frameFor(this.rules, { ...change, save: this.save }, held, {
      offer: this.offers.current,
      isPaused: stoppages.has('pause'),
      played: played.reading,
      turnTime: turn.reading,
      botFault: this.botFault,
    });
  }
}
