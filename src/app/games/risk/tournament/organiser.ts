import { signal } from '@preact/signals';
import type { Query } from '../../../../logic/match/link';
import { MAX_SAVE_BYTES } from '../../../../logic/match/read-save';
import {
  newTournament,
  readTournamentFile,
  type Tournament,
} from '../../../../logic/games/risk/tournament/files';
import { Results } from '../../../../logic/games/risk/tournament/results';
import type { Settings } from '../../../../logic/games/risk/tournament/settings';
import { randomId } from '../../../../platform/entropy';
import { downloadJson, readBytes } from '../../../../platform/files';
import { markShownGame, shownGame } from '../../../../platform/navigation';
import { storageFault } from '../../../../platform/storage/storage';
import { confirmLoss } from '../../../../ui/dialogs/dialogs';
import { dismiss, notify } from '../../../../ui/shell/notices';
import { listTournaments, readReport, removeTournament, type Report } from './archive';
import { Run } from './run';
import { runningId } from './running';

export type Screen =
  | {
      readonly name: 'set-up';
      readonly query: Query;
      readonly kept: readonly Tournament[];
      readonly running: string | null;
      /** The tournament that was on show, so that one thing can be changed and it can be run again. */
      readonly last: Settings | null;
    }
  | { readonly name: 'running'; readonly run: Run }
  | { readonly name: 'report'; readonly report: Report };

const TROUBLE = 'tournament';

/** Decides what the tournament page shows. A new tournament replaces none: they are all kept. */
export class Organiser {
  readonly screen = signal<Screen | null>(null);
  private hasLeft = false;

  async enter(query: Query): Promise<void> {
    const id = Object.keys(query).length > 0 ? null : (shownGame() ?? (await runningId().catch(() => null)));
    if (id === null || !(await this.open(id))) await this.setUp(query);
  }

  leave(): void {
    this.show(null);
    this.hasLeft = true;
    dismiss(TROUBLE);
  }

  async setUp(query: Query = {}): Promise<void> {
    const [listed, running] = (await this.stored(() => Promise.all([listTournaments(), runningId()]))) ?? [
      null,
      null,
    ];
    if (listed && listed.unreadable.length > 0) {
      notify(TROUBLE, {
        text: 'Some kept reports are damaged, or from a newer version of Parlour. They are left as they are.',
        actions: { Export: () => downloadJson('unreadable-tournaments', listed.unreadable) },
      });
    }
    const before = this.screen.peek();
    const last = before && before.name !== 'set-up' ? reportOn(before).tournament.settings : null;
    this.show({ name: 'set-up', query, kept: listed?.kept ?? [], running, last });
  }

  start(settings: Settings): void {
    dismiss(TROUBLE);
    this.run({ tournament: newTournament(settings, randomId(), Date.now()), results: new Results(settings) });
  }

  run(report: Report): void {
    if (this.hasLeft) return;
    const run: Run = new Run(report, () => {
      const screen = this.screen.peek();
      if (screen?.name === 'running' && screen.run === run) this.show({ name: 'report', report });
    });
    this.show({ name: 'running', run });
  }

  /** Shows a kept report, or goes on with the tournament if it is the one in progress. */
  async open(id: string): Promise<boolean> {
    const [read, running] = (await this.stored(() => Promise.all([readReport(id), runningId()]))) ?? [];
    if (!read?.ok) return false;
    if (running === id) this.run(read.value);
    else this.show({ name: 'report', report: read.value });
    return true;
  }

  async openFile(file: File): Promise<void> {
    const bytes = await readBytes(file, MAX_SAVE_BYTES);
    const read = bytes.ok ? readTournamentFile(bytes.value) : bytes;
    if (!read.ok) return notify(TROUBLE, { text: `“${file.name}” could not be opened. ${read.reason}` });
    const screen = this.screen.peek();
    const isKept =
      screen?.name === 'set-up' &&
      screen.kept.some((kept) => JSON.stringify(kept) === JSON.stringify(read.value));
    if (isKept) await this.open(read.value.id);
    else this.start(read.value.settings);
  }

  async remove({ id }: Tournament): Promise<void> {
    if (
      !(await confirmLoss(
        'Delete this report?',
        'Its results and its copies of the maps will be gone.',
        'Delete',
      ))
    )
      return;
    await this.stored(() => removeTournament(id));
    await this.setUp();
  }

  private async stored<T>(work: () => Promise<T>): Promise<T | null> {
    try {
      return await work();
    } catch (error) {
      notify(TROUBLE, { text: `Kept tournaments could not be reached. ${storageFault(error)}` });
      return null;
    }
  }

  private show(screen: Screen | null): void {
    const before = this.screen.peek();
    if (before?.name === 'running') before.run.close();
    if (this.hasLeft || screen === null) return;
    markShownGame(screen.name === 'set-up' ? null : reportOn(screen).tournament.id);
    this.screen.value = screen;
  }
}

function reportOn(screen: Exclude<Screen, { name: 'set-up' }>): Report {
  return screen.name === 'running' ? screen.run.report : screen.report;
}
