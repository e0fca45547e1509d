import { computed, signal } from '@preact/signals';
import type { Query } from '../logic/match/link';
import { MAX_SAVE_BYTES, readSave, readSaveFile } from '../logic/match/read-save';
import type { GameTypes } from '../logic/match/rules';
import { copyOf, newSave, originOf, type Player, type Save } from '../logic/match/save';
import { PREFIX } from '../logic/players/keys';
import { refreshed } from '../logic/players/people';
import { refuse, type Result } from '../logic/result';
import { randomId, randomSeed } from '../platform/entropy';
import { downloadJson, readBytes } from '../platform/files';
import { goTo, markShownGame, shownGame } from '../platform/navigation';
import { accounts, owner } from '../platform/players/roster';
import { slotOf, writeReports } from '../platform/saves';
import type { Slot } from '../platform/slot';
import { storageFault, store } from '../platform/storage';
import { confirmLoss } from '../ui/dialogs';
import { dismiss, notify } from '../ui/notices';
import { keep, type Game } from './game';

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
  private readonly slot: Slot;
  private readonly leaving = new AbortController();
  private replacing = false;

  constructor(readonly game: Game<G>) {
    this.slot = slotOf(game.rules.id, this.owner);
  }

  /** Opens the game in progress, or the set-up if there is none or a link fills it in. */
  async enter(query: Query): Promise<void> {
    this.watchOtherTabs();
    if (query['review'] !== undefined && (await this.reviewStored(query['review']))) return;
    const save = await this.read();
    const wanted = save !== null && (save.outcome === null || originOf(save) === shownGame());
    if (wanted && Object.keys(query).length === 0) this.show(save);
    else this.showSetUp(query, save);
  }

  leave(): void {
    this.leaving.abort();
    dismiss(TROUBLE);
  }

  async setUp(): Promise<void> {
    this.showSetUp({}, await this.read());
  }

  /** Shows whatever is stored now. */
  async resume(): Promise<void> {
    const save = await this.read();
    if (save === null) this.showSetUp({}, null);
    else this.show(save);
  }

  /** Looks back over a game, and then returns to what was on the table. */
  review(save: Save<G>, afterwards?: () => void): void {
    const back = this.screen.peek()?.name === 'game' ? () => this.resume() : () => this.setUp();
    const close = (): void => void back().then(afterwards);
    if (!this.leaving.signal.aborted) this.screen.value = { name: 'review', save, close };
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
    if (!(await confirmLoss('Abandon this game?', 'It will be deleted, with its match score.', 'Abandon')))
      return;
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
    if (save) this.screen.value = { name: 'review', save, close: () => goTo('history') };
    else
      notify(TROUBLE, { text: `That game cannot be reviewed. ${read.ok ? 'It is not over.' : read.reason}` });
    return save !== null;
  }

  private async replaceWith(given: Save<G>): Promise<void> {
    if (this.replacing) return;
    this.replacing = true;
    const old = await this.read();
    const text = `You have not finished it (${old?.caption}). It will be deleted, unless you have saved it under a name.`;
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

  private async read(): Promise<Save<G> | null> {
    try {
      const record = await this.slot.read();
      const read = record === null ? null : readSave(this.game, record);
      if (read === null || read.ok) return read && this.claimed(read.value);
      this.slot.keepUnreadable();
      notify(TROUBLE, {
        text: `Your saved game could not be opened. ${read.reason} A new game will set it aside, under Settings.`,
        actions: { Export: () => downloadJson(this.game.rules.id, record) },
      });
    } catch (error) {
      notify(TROUBLE, { text: `Saved games could not be read. ${storageFault(error)}` });
    }
    return null;
  }

  private claimed(save: Save<G>): Save<G> {
    return { ...save, owner: this.owner, seats: refreshed(save.seats, accounts.peek()) };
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
    if (this.leaving.signal.aborted) return;
    markShownGame(originOf(save));
    this.screen.value = { name: 'game', save };
  }

  private showSetUp(query: Query, stored: Save<G> | null): void {
    if (this.leaving.signal.aborted) return;
    markShownGame(null);
    this.screen.value = { name: 'set-up', query, unfinished: stored?.outcome === null ? stored : null };
  }
}
