import { Match, type Change } from '../match/match';
import { asPerson } from '../match/players';
import type { GameTypes, Rules, Seat } from '../match/rules';
import type { Save } from '../match/save';
import { accept, messageOf, refuse, type Result } from '../result';
import { msg, sentences, type Message } from '../text/message';
import { BotDriver, type Bots } from './bots';
import { Connections } from './connections';
import { frameFor, type FrameChange } from './frames';
import { declinedBy, offerOf, Offers } from './offers';
import { requestFault, senderCheck } from './permissions';
import type { Connection, Frame, Interruption, Offer, OnlinePlay, Request } from './protocol';
import { readRequest } from './requests';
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
  /** Present on a server, where an offer is a change to store too. */
  readonly online?: OnlinePlay;
}

const DONE = accept(undefined);

/** Runs one game. It takes commands from screens, checks each, and tells every screen only what its seats may know. */
export class Host<G extends GameTypes> {
  private readonly match: Match<G>;
  private readonly time: Timekeeper;
  private readonly driver: BotDriver<G> | undefined;
  private readonly offers: Offers;
  private readonly connections = new Connections<G>();
  private botFault: Message | null = null;
  private isOpen = false;

  constructor(
    private readonly rules: Rules<G>,
    save: Save<G>,
    private readonly world: Surroundings<G>,
    offer: Offer | null = null,
  ) {
    const offerChanged = (): void => {
      if (world.online) world.store(this.save);
      this.tellAll();
    };
    this.offers = new Offers((agreed) => this.carryOut(agreed), offerChanged, offer);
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

  get offer(): Offer | null {
    return this.offers.current;
  }

  get hasBotFault(): boolean {
    return this.botFault !== null;
  }

  /** Starts the clocks and the computers. Until then every command is refused. */
  open(): void {
    this.isOpen = true;
    this.runClocks();
    this.tellAll();
    this.driver?.prompt();
    void this.askBots();
  }

  close(): void {
    this.isOpen = false;
    this.driver?.stop();
    this.runClocks();
  }

  /** Seats a screen. People who share one are a connection with several seats, and a watcher is one with none. */
  connect(held: readonly Seat[]): Connection<G> {
    const opening = this.framesOf({ cause: 'opened', steps: [] })(held);
    return this.connections.connect(held, opening, async (input) => this.request(held, input));
  }

  /** Takes a request, which may be anything, from a screen that holds some seats. */
  request(held: readonly Seat[], input: unknown): Result<void> {
    const request = readRequest(this.rules, input);
    if (!request.ok) return request;
    const fault = this.isOpen
      ? requestFault(this.match.save, held, request.value, this.world.online)
      : msg('The game is not open.');
    return fault ? refuse(fault) : this.obey(request.value, held);
  }

  private obey({ seat, command }: Request<G>, held: readonly Seat[]): Result<void> {
    const { rules, match, offers, world } = this;
    const { save } = match;
    if (command.type === 'interrupt') return this.interrupt(command.by, command.isOn);
    if (command.type === 'retry' || seat === null) return this.botFault ? this.setBotFault(null) : DONE;
    switch (command.type) {
      case 'move':
        return this.play([command.move], (sender) => sender === seat);
      case 'redo':
        return match.redo();
      case 'answer':
        return offers.answer(seat, (offer) =>
          command.accepts ? null : declinedBy(offer, save.seats[seat], held.includes(offer.from)),
        );
      case 'take-back':
        return rules.takeBack && save.seats[seat].kind === 'bot'
          ? match.playAll([rules.takeBack(seat)], {
              seats: save.seats.with(seat, asPerson(save.seats[seat])),
            })
          : refuse(msg('That seat cannot be taken back.'));
      case 'hint':
        return match.actor ? match.countHint() : refuse(msg('The game is over.'));
      default: {
        const offer = offerOf(command, { rules, save, seat, held, online: world.online });
        const made = offer.ok ? offers.make(offer.value) : offer;
        if (made.ok) void this.askBots();
        return made;
      }
    }
  }

  /** Plays moves, if each is one that its sender may make. The time that it took is the host's to say. */
  private play(moves: readonly G['move'][], isSender: (seat: Seat) => boolean): Result<void> {
    const timed = moves.map((move) => this.timed(move));
    return this.match.playAll(timed, { fault: senderCheck(this.rules, this.match.save.seats, isSender) });
  }

  private timed(move: G['move']): G['move'] {
    const spent = Math.max(this.time.turn.reading.elapsed - this.lag, 0);
    return this.rules.clock?.timed(this.match.state, move, spent) ?? move;
  }

  private carryOut(offer: Offer): Result<void> {
    const { rules, match } = this;
    if (offer.kind !== 'hand-over')
      return offer.kind === 'undo' ? match.undo([offer.from]) : match.play(this.timed(rules.agreedDraw));
    const { seats } = match.save;
    const handed = rules.handOver?.(seats[offer.seat], offer.seat, offer.level, match.state);
    return handed ? match.playAll([handed.move], { seats: seats.with(offer.seat, handed.player) }) : DONE;
  }

  private async askBots(): Promise<void> {
    const { offer, match } = this;
    const seat = offer?.waitingFor.find((some) => match.save.seats[some].kind === 'bot');
    if (offer === null || seat === undefined) return;
    const [reply] = await Promise.allSettled([
      this.world.bots?.acceptsDraw?.(this.rules.view(match.state, seat)),
    ]);
    if (this.offer !== offer || !this.isOpen) return;
    this.offers.answer(seat, () => {
      if (reply.status === 'fulfilled')
        return reply.value ? null : declinedBy(offer, match.save.seats[seat], false);
      return sentences(msg('The computer could not answer.'), messageOf(reply.reason));
    });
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
      this.offers.moveOn(change.save);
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

  private get lag(): number {
    const { actor } = this.match;
    return (actor && this.world.online?.lagOf(actor.seat)) ?? 0;
  }

  private runClocks(): void {
    const { allowance } = this;
    this.time.run(this.isOpen && this.match.actor !== null, allowance === null ? null : allowance + this.lag);
  }

  private tellAll(change: Pick<Change<G>, 'cause' | 'steps'> = { cause: 'noted', steps: [] }): void {
    this.connections.tellEach(this.framesOf(change));
  }

  private framesOf({ cause, steps }: FrameChange<G>): (held: readonly Seat[]) => Frame<G> {
    const { stoppages, played, turn } = this.time;
    const { declined, current: offer } = this.offers;
    const change = { cause, steps, save: this.match.actor ? this.match.save : this.save };
    return (held) =>
      frameFor(this.rules, change, held, {
        offer,
        declined: declined && held.includes(declined.to) ? declined.reason : null,
        isOnline: this.world.online !== undefined,
        allowsHints: this.world.online?.allowsHints ?? true,
        isPaused: stoppages.has('pause'),
        played: played.reading,
        turnTime: turn.reading,
        botFault: this.botFault,
      });
  }
}
