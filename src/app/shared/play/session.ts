import { computed, effect, signal, type Signal } from '@preact/signals';
import { BotDriver, type BotLine } from '../../../logic/match/bot-driver';
import { Match, type Change } from '../../../logic/match/match';
import { Presenter, type Frame } from '../../../logic/match/presenter';
import type { GameTypes } from '../../../logic/match/rules';
import { soleHuman, type Save } from '../../../logic/match/save';
import { messageOf } from '../../../logic/result';
import { msg, sentences, type Message } from '../../../logic/text/message';
import { noteUnsavedWrites } from '../../../platform/storage/saves';
import { settings, SPEEDS } from '../../../platform/settings';
import { Stopwatch } from '../../../platform/stopwatch';
import { announce, clearAnnouncements } from '../../../ui/shell/announcer';
import { dismiss, offerRetry } from '../../../ui/shell/notices';
import { keep, type Game } from '../game';

// Without a breath, the computer's move reads as part of the player's own.
const BOT_PAUSE_MS = 200;
const AN_HOUR_MS = 3_600_000;
const [BOT_TROUBLE, HELP_TROUBLE] = ['bot', 'help'];

/** How a game's computer players think, and what holds their moves back if not the usual short pause. */
export interface Computer<G extends GameTypes> extends Pick<BotLine<G>, 'think' | 'cancel'> {
  readonly pace?: () => Promise<void>;
}

/** One game on the table: the match, and everything that observes it. */
export class Session<G extends GameTypes> {
  readonly match: Match<G>;
  readonly presenter: Presenter<G>;
  /** The point in the game that the board has reached. Panels show this, so they never spoil an animation. */
  readonly shown: Signal<Frame<G>>;
  readonly stopwatch: Stopwatch;
  /** How long the seat to act has been thinking. Like a chess clock, it runs on while the page is hidden. */
  turnwatch: Stopwatch;
  readonly isPaused = signal(false);
  /** Whether the turn's time is stopped, by a pause, a hold or a computer that could not move. */
  readonly isStopped = computed(() => this.isPaused.value || this.isHeld.value || this.isStuck.value);
  private readonly isStuck = signal(false);
  private readonly isHeld = signal(false);
  private readonly bots: BotDriver<G> | null;
  private readonly leaving = new AbortController();
  private readonly followers: (() => void)[] = [];

  constructor(
    private readonly game: Game<G>,
    save: Save<G>,
    /** Null for a game with no computer players. */
    computer: Computer<G> | null,
  ) {
    this.match = new Match(game.rules, save);
    // A game from before there was a stopwatch may have lain untouched for weeks.
    this.stopwatch = new Stopwatch(
      save.played ?? Math.min(Math.max(save.savedAt - save.startedAt, 0), AN_HOUR_MS),
    );
    this.turnwatch = new Stopwatch(save.turnTime ?? 0);
    this.time();
    this.shown = signal(this.frameOf({ cause: 'noted', save, events: [] }));
    this.presenter = new Presenter(this.shown.peek(), (frame) => this.reach(frame), reportError);
    this.match.subscribe((change) => this.observe(change));
    this.bots =
      computer &&
      new BotDriver(this.match, {
        ...computer,
        ready: () => this.presenter.idle().then(computer.pace ?? breathe),
        failed: (reason) => this.awaitRetry(reason),
      });
    this.bots?.prompt();
    // A hidden page gets no frames, so its animations would never end.
    document.addEventListener('visibilitychange', () => this.presenter.skip(), this.leaving);
    document.addEventListener('visibilitychange', () => this.time(), this.leaving);
  }

  /** The game as it stands, with the time played so far. */
  get save(): Save<G> {
    return { ...this.match.save, played: this.stopwatch.played, turnTime: this.turnwatch.played };
  }

  /** Calls back whenever the position changes, before a computer is asked for its move. */
  whenMoved(follower: () => void): void {
    this.followers.push(follower);
  }

  /** Stops the stopwatch and stores its time, or starts it again. */
  pause(isPaused: boolean): void {
    if (isPaused === this.isPaused.peek() || this.match.save.outcome !== null) return;
    this.isPaused.value = isPaused;
    this.time();
    if (isPaused) this.keepTime();
  }

  /** Stops the turn's time without pausing the game, or lets it run again. */
  hold(isHeld: boolean): void {
    this.isHeld.value = isHeld;
    this.time();
  }

  /** Stores the time played, which is otherwise only stored with a move. */
  keepTime(): void {
    keep(this.game, this.save);
    // The page may be closing, and then the write would come too late.
    noteUnsavedWrites();
  }

  /** Settles once the game is neither paused nor held. */
  running(): Promise<void> {
    const { isStopped } = this;
    return new Promise((resolve) => {
      effect(function (this: { dispose(): void }) {
        if (isStopped.value) return;
        this.dispose();
        resolve();
      });
    });
  }

  /** Says that a worker did not answer. The offer to ask again lasts until the game changes. */
  offerRetry(failure: Message, error: unknown, retry: () => void): void {
    offerRetry(HELP_TROUBLE, sentences(failure, messageOf(error)), retry);
  }

  /** Skips to the latest position. True if there was an animation to skip. */
  catchUp(): boolean {
    const { animating } = this.presenter;
    this.presenter.skip();
    return animating;
  }

  close(): void {
    this.leaving.abort();
    this.bots?.stop();
    this.presenter.attach(null);
    [BOT_TROUBLE, HELP_TROUBLE].forEach(dismiss);
    clearAnnouncements();
  }

  private observe(change: Change<G>): void {
    [BOT_TROUBLE, HELP_TROUBLE].forEach(dismiss);
    if (change.cause !== 'noted') this.turnwatch = new Stopwatch(0);
    this.isStuck.value = false;
    this.time();
    keep(this.game, this.save);
    this.presenter.push(this.frameOf(change));
    if (document.hidden) this.presenter.skip();
    if (change.cause !== 'noted') for (const follower of this.followers) follower();
  }

  // The computer must not lose on time to a missing file.
  private awaitRetry(reason: Message): void {
    const stick = (isStuck: boolean): void => {
      this.isStuck.value = isStuck;
      this.time();
    };
    const retry = (): void => {
      stick(false);
      this.bots?.prompt();
    };
    stick(true);
    offerRetry(BOT_TROUBLE, sentences(msg('The computer could not move.'), reason), retry, true);
  }

  private time(): void {
    const isInPlay = this.match.save.outcome === null && !this.isPaused.peek();
    this.stopwatch.run(isInPlay && !document.hidden);
    this.turnwatch.run(isInPlay && !this.isStopped.peek());
  }

  private frameOf(change: Change<G>): Frame<G> {
    const { rules } = this.game;
    const { snapshot, seats } = change.save;
    // Several humans share the screen, which shows the view of whichever of them is to act.
    const actor = rules.toAct(snapshot);
    const viewer = soleHuman(seats) ?? (actor !== null && seats[actor].kind === 'human' ? actor : null);
    return { ...change, view: rules.view(snapshot, viewer) };
  }

  private reach(frame: Frame<G>): void {
    this.shown.value = frame;
    if (frame.cause === 'undone') announce(msg('The move was taken back.'));
    else if (frame.events.length > 0) announce(this.game.narrate(frame.events, frame.save.seats, frame.view));
  }
}

function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, BOT_PAUSE_MS / SPEEDS[settings.peek().speed]));
}
