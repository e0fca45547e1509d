import { computed, effect } from '@preact/signals';
import { AUTOMATIC_NAMES } from '../../logic/players/named';
import { messageOf } from '../../logic/result';
import { msg, sentences, type Message } from '../../logic/text/message';
import { downloadJson } from '../../platform/files';
import { t } from '../../platform/language';
import { goTo } from '../../platform/navigation';
import { isLockedOut } from '../../platform/players/current-player';
import { flushSaves, writeReports } from '../../platform/storage/saves';
import { storageFault } from '../../platform/storage/storage';
import { applyUpdate, updateReady } from '../../platform/update';
import { dismiss, notify } from '../../ui/shell/notices';
import { CATALOGUE } from '../games/catalogue';

/** Shows what became of writes that did not go through, and offers the game as a file. */
export function reportSaves(): void {
  for (const { id, title } of CATALOGUE) {
    computed(() => writeReports.value[id]).subscribe((report) => {
      if (report?.status !== 'failed') dismiss(`unsaved:${id}`);
      if (report?.status === 'saved' && report.hasDisplaced) {
        const text = msg(
          '{title} is saved. The game that could not be read before is under Saved games, as “{name}”.',
          { title, name: AUTOMATIC_NAMES.displaced },
        );
        notify(`displaced:${id}`, { text, tone: 'news' });
      }
      if (report === undefined || report.status === 'saved') return;
      const exportGame = (): void => downloadJson(id, report.save);
      if (report.status === 'stale') {
        const text = msg('{title} has moved on in another tab, so the move made here was not saved.', {
          title,
        });
        return notify(`stale:${id}`, { text, actions: [[msg('Export this tab’s game'), exportGame]] });
      }
      const failure = msg('{title} could not be saved.', { title });
      const retry = [msg('Try again'), () => void flushSaves()] as const;
      const text = sentences(failure, storageFault(report.error), msg('You can play on.'));
      notify(`unsaved:${id}`, { text, actions: [[msg('Export'), exportGame], retry], stays: true });
    });
  }
}

/** Explains why a player has become a guest. */
export function reportDamagedAccounts(): void {
  const showHow = (): void => {
    dismiss('accounts');
    goTo('login');
  };
  isLockedOut.subscribe((isOut) => {
    if (!isOut) return dismiss('accounts');
    const text = msg('An account is damaged, and cannot be opened. Its games are kept.');
    notify('accounts', { text, actions: [[msg('Get it back'), showHow]] });
  });
}

/** Offers a new build once it is cached. */
export function reportUpdates(): void {
  effect(() => {
    if (updateReady.value) offerUpdate(msg('A new version of Parlour is ready. Your games will be kept.'));
  });
}

function offerUpdate(text: Message): void {
  const update = async (): Promise<void> => {
    if (!(await applyUpdate()))
      offerUpdate(msg('The update is waiting, because a game could not be saved first.'));
  };
  notify('update', { text, tone: 'news', actions: [[msg('Update'), () => void update()]] });
}

/** Whatever nothing else has caught. The game loop may have died with it, so the way back is a fresh page. */
export function reportSurprises(): void {
  const restart = async (): Promise<void> => {
    await flushSaves();
    history.replaceState(null, '', '#/');
    location.reload();
  };
  const report = (thrown: unknown): void =>
    notify('surprise', {
      text: msg('Something went wrong. Your games are kept. ({cause})', {
        cause: t(messageOf(thrown)).slice(0, 120),
      }),
      actions: [[msg('Restart at the menu'), () => void restart()]],
    });
  // An event with no error is only the browser's remark, such as that a resize was put off.
  window.addEventListener('error', (event) => event.error !== null && report(event.error));
  window.addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
