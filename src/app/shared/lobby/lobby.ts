import { computed, signal } from '@preact/signals';
import type { Query } from '../../../logic/match/link';
import { MAX_SAVE_BYTES, readSave, readSaveFile } from '../../../logic/match/read-save';
import type { GameTypes } from '../../../logic/match/rules';
import type { Player } from '../../../logic/match/players';
import { copyOf, newSave, originOf, type Save } from '../../../logic/match/save';
import { PREFIX } from '../../../logic/players/keys';
import { hasSeat, refreshed } from '../../../logic/players/people';
import { refuse, type Result } from '../../../logic/result';
import { listed } from '../../../logic/text/words';
import { readAgain } from '../../../platform/storage/changes';
import { randomId, randomSeed } from '../../../platform/entropy';
import { downloadJson, readBytes } from '../../../platform/files';
import { markShownGame, pushLayer, returnTo, shownGame } from '../../../platform/navigation';
import { accounts, owner } from '../../../platform/players/roster';
import { slotOf, writeReports } from '../../../platform/storage/saves';
import type { Slot } from '../../../platform/storage/slot';
import { storageFault, store } from '../../../platform/storage/storage';
import { confirmLoss } from '../../../ui/dialogs/dialogs';
import { dismiss, notify, offerRetry } from '../../../ui/shell/notices';
import { keep, type Game } from '../game';
import { holderOf } from './game-in-progress';

export type Screen<G extends GameTypes> =
  | { readonly name: 'set-up'; readonly query: Query; readonly unfinished: Save<G> | null }
  | { readonly name: 'game'; readonly save: Save<G> }
  | { readonly name: 'review'; readonly save: Save<G>; readonly close: () => void };

const TROUBLE = 'lobby';

/** Decides which game is on the table: the stored one, a new one, one from a file, or none. */
export class Lobby<G extends GameTypes> {
  /** Null until the store has been read. */
  readonly screen = signal<Screen<G> | null>(null);
  readonly owner = owner.peek();
  /** Whose slot the game on the table is in. It is somebody else's if they began it, with this player in a seat. */
  private holder = this.owner;
  private readonly leaving = new AbortController();
  private replacing = false;
  /** While a review lies over the table: what to do once Back has closed it. */
  private afterReview: (() => void) | null = null;

  constructor(readonly game: Game<G>) {
    this.watchOtherTabs();
  }

  private get slot(): Slot {
    return slotOf(this.game.rules.id, this.holder);
  }

  /** Opens the game in progress, or the set-up if there is none or a link fills it in. */
  async enter(query: Query): Promise<void> {
    if (query['review'] !== undefined && (await this.reviewStored(query['review']))) return;
    const save = await this.find();
    const wanted = save !== null && (save.outcome === null || originOf(save) === shownGame());
    if (wanted && Object.keys(query).length === 0) this.show(save);
    else this.showSetUp(query, save);
  }

  leave(): void {
    this.leaving.abort();
    dismiss(TROUBLE);
  }

  async setUp(): Promise<void> {
    this.showSetUp({}, await this.find());
  }

  /** Shows whatever is stored now, for the player whose game was on the table or for another. */
  async resume(holder = this.holder): Promise<void> {
    const save = await this.read(holder);
    if (save === null) this.showSetUp({}, null);
    else this.show(save);
  }

  /** Looks back over a game. Closing it, or Back, returns to what was on the table. */
  review(save: Save<G>, afterwards?: () => void): void {
    const before = this.screen.peek();
    if (this.leaving.signal.aborted || before?.name === 'review') return;
    const back = before?.name === 'game' ? () => this.resume() : () => this.setUp();
    this.afterReview = () => void back().then(() => this.leaving.signal.aborted || afterwards?.());
    const close = pushLayer(() => {
      const next = this.afterReview;
      this.afterReview = null;
      next?.();
    });
    this.screen.value = { name: 'review', save, close };
  }

  /** Games that are given the same `origin`, as a day's puzzle is, have one result between them. */
  async start(
    options: G['options'],
    seats: readonly Player[],
    { series, origin }: Partial<Pick<Save, 'series' | 'origin'>> = {},
  ): Promise<void> {
    const seed = randomSeed();
    const start = this.game.rules.setUp(options, seed);
    if (!start.ok) return notify(TROUBLE, { text: start.reason });
    const opening = { id: randomId(), now: Date.now(), seed, seats, start: start.value, series };
    await this.replaceWith({ ...newSave(this.game.rules, opening), origin, played: 0 });
  }

  async openFile(file: File): Promise<void> {
    const bytes = await readBytes(file, MAX_SAVE_BYTES);
    await this.open(file.name, bytes.ok ? readSaveFile(this.game, bytes.value) : bytes);
  }

  /** Plays on from a copy of a game that was kept elsewhere. */
  async open(name: string, read: Result<Save<G>>): Promise<void> {
    if (read.ok) await this.replaceWith(copyOf(read.value, randomId()));
    else notify(TROUBLE, { text: `“${name}” could not be opened. ${read.reason}` });
  }

  async abandon(): Promise<void> {
    const screen = this.screen.peek();
    const text = `It will be deleted${screen?.name === 'game' ? this.forOthers(screen.save) : ''}, with its match score.`;
    if (!(await confirmLoss('Abandon this game?', text, 'Abandon'))) return;
    try {
      if (await this.slot.abandon()) this.showSetUp({}, null);
      else await this.catchUp();
    } catch (error) {
      notify(TROUBLE, { text: `The game could not be deleted. ${storageFault(error)}` });
    }
  }

  private async reviewStored(id: string): Promise<boolean> {
    const record = await store.get(PREFIX.save + id).catch(() => null);
    const read = record === null ? refuse('It is not on this device.') : readSave(this.game, record);
    const save = read.ok && read.value.outcome !== null ? this.claimed(read.value) : null;
    if (save) this.screen.value = { name: 'review', save, close: () => returnTo('history') };
    else
      notify(TROUBLE, { text: `That game cannot be reviewed. ${read.ok ? 'It is not over.' : read.reason}` });
    return save !== null;
  }

  private async replaceWith(given: Save<G>): Promise<void> {
    if (this.replacing) return;
    this.replacing = true;
    const old = await this.read(this.owner);
    const text = `You have not finished it (${old?.caption}). It will be deleted${old ? this.forOthers(old) : ''}, unless you have saved it under a name.`;
    const agreed =
      old?.outcome !== null || (await confirmLoss('Replace the game in progress?', text, 'Replace'));
    this.replacing = false;
    if (this.leaving.signal.aborted) return;
    if (!agreed) return this.screen.peek()?.name === 'game' ? this.resume() : undefined;
    dismiss(TROUBLE);
    const save = this.claimed(given);
    keep(this.game, save);
    this.show(save);
  }

  private forOthers({ seats }: Save<G>): string {
    const others = accounts.peek().filter(({ id }) => id !== this.owner && hasSeat(seats, id));
    return others.length > 0 ? `, for ${listed(others.map(({ name }) => name))} too` : '';
  }

  /** The game that this player would continue, or else their last. */
  private async find(): Promise<Save<G> | null> {
    try {
      return await this.read(await holderOf(this.game.rules.id, this.owner, shownGame()));
    } catch (error) {
      return this.reportUnread(error);
    }
  }

  private async read(holder: string): Promise<Save<G> | null> {
    const slot = slotOf(this.game.rules.id, holder);
    try {
      const record = await slot.read();
      const read = record === null ? null : readSave(this.game, record);
      if (read === null) return null;
      if (read.ok)
        return holder === this.owner || hasSeat(read.value.seats, this.owner)
          ? this.claimed(read.value, holder)
          : null;
      slot.keepUnreadable();
      notify(TROUBLE, {
        text: `Your saved game could not be opened. ${read.reason} A new game will set it aside, under Settings.`,
        actions: { Export: () => downloadJson(this.game.rules.id, record) },
      });
      return null;
    } catch (error) {
      return this.reportUnread(error);
    }
  }

  private reportUnread(error: unknown): null {
    offerRetry(
      TROUBLE,
      `Saved games could not be read. ${storageFault(error)}`,
      () => (readAgain(), void this.enter({})),
    );
    return null;
  }

  private claimed(save: Save<G>, holder = this.owner): Save<G> {
    return { ...save, owner: holder, seats: refreshed(save.seats, accounts.peek()) };
  }

  private watchOtherTabs(): void {
    const check = async (): Promise<void> => {
      const stale = await this.slot.isStale().catch(() => false);
      if (stale && this.screen.peek()?.name === 'game') await this.catchUp();
    };
    window.addEventListener('focus', () => void check(), this.leaving);
    document.addEventListener('visibilitychange', () => !document.hidden && void check(), this.leaving);

    const stop = computed(() => writeReports.value[this.game.rules.id]).subscribe((report) => {
      if (report?.status === 'stale' && this.screen.peek()?.name === 'game') void this.resume();
    });
    this.leaving.signal.addEventListener('abort', stop);
  }

  private async catchUp(): Promise<void> {
    notify(TROUBLE, { text: 'The game moved on in another tab. This tab has caught up.', tone: 'news' });
    await this.resume();
  }

  private show(save: Save<G>): void {
    const screen = this.screen.peek();
    if (this.leaving.signal.aborted) return;
    if (this.afterReview && screen?.name === 'review') {
      this.afterReview = () => this.show(save);
      return screen.close();
    }
    this.holder = save.owner;
    markShownGame(originOf(save));
    this.screen.value = { name: 'game', save };
  }

  private showSetUp(query: Query, stored: Save<G> | null): void {
    if (this.leaving.signal.aborted) return;
    this.holder = stored?.owner ?? this.owner;
    markShownGame(null);
    this.screen.value = { name: 'set-up', query, unfinished: stored?.outcome === null ? stored : null };
  }
}
