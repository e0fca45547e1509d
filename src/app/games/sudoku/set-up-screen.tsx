import { useSignal } from '@preact/signals';
import { CalendarDays, ClipboardPaste, Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useCallback, useEffect, useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../logic/games/sudoku/generate';
import { LEVEL_NAMES } from '../../../logic/games/sudoku/levels';
import { sudoku } from '../../../logic/games/sudoku/rules';
import { dailyOf, dailyOrigin, FORM, viewOfGivens } from '../../../logic/games/sudoku/set-up';
import { TECHNIQUE_NAMES } from '../../../logic/games/sudoku/techniques/names';
import type { Options, Sudoku } from '../../../logic/games/sudoku/types';
import { msg, sentences, type Message } from '../../../logic/text/message';
import { today } from '../../../platform/calendar';
import { t } from '../../../platform/language';
import { useDroppedFiles } from '../../../ui/forms/dropping';
import { SetUpForm } from '../../../ui/forms/set-up-form';
import { SetUpFields } from '../../../ui/games/sudoku/set-up';
import { Table } from '../../../ui/table/table';
import type { SetUpProps } from '../../shared/description';
import { StageHost } from '../../shared/stage/stage-host';
import { useHasResult, useSetUp } from '../../shared/use-set-up';
import { importPuzzle } from './importer';
import { makeAhead, takePuzzle, worker } from './puzzle-maker';
import { loadScene } from './scene';
import { TypedPuzzle, TypingScreen } from './typing-screen';

export function SetUpScreen({ query, lobby, openFile, ...otherWays }: SetUpProps<Sudoku>): VNode {
  const { setUp, fields, linkFaults, settle } = useSetUp(sudoku.id, FORM, query);
  const imported = useSignal<Puzzle | null>(null);
  const typed = useMemo(() => new TypedPuzzle(), []);
  const isTyping = useSignal(false);
  const { level, checking } = setUp.value;
  const own = imported.value;

  const bringIn = useCallback(
    async (source?: string | File): Promise<void> => {
      const brought = await importPuzzle(source);
      if (brought === 'typing') isTyping.value = true;
      else imported.value = brought ?? imported.value;
    },
    [imported, isTyping],
  );
  const open = (file: File): void => (/\.json$/i.test(file.name) ? openFile(file) : void bringIn(file));
  // Start waits for a link's puzzle, or a quick tap would begin a different one.
  const linked = useMemo(
    () => (query['puzzle'] === undefined ? null : bringIn(query['puzzle'])),
    [query, bringIn],
  );
  useDroppedFiles(([file]) => open(file));
  useEffect(() => void makeAhead(level), [level]);
  const isDailySolved = useHasResult(dailyOrigin(today(), fields.seats.players[0]), fields.seats.players);
  const createScene = useCallback(async () => {
    const { SAMPLE } = await import('../../../scenes/games/sudoku/picture');
    return loadScene(viewOfGivens(own?.givens ?? SAMPLE), {});
  }, [own]);

  const begin = (make: () => Promise<Puzzle> | Puzzle, source: Options['source']): void => {
    const seats = settle();
    const origin = source === 'daily' ? dailyOrigin(today(), seats[0]) : undefined;
    lobby.startWhenMade(async () => ({ options: { ...(await make()), source, checking }, seats, origin }));
  };
  const beginChosen = async (): Promise<void> => {
    await linked;
    const brought = imported.value;
    begin(() => brought ?? takePuzzle(level), brought ? 'imported' : 'new');
  };
  const beginDaily = (): void => {
    const made = dailyOf(today());
    begin(() => worker.ask<Puzzle>((remote) => remote.generate(made.level, made.seed)), 'daily');
  };

  if (isTyping.value) {
    const done = (puzzle: Puzzle | null): void => {
      isTyping.value = false;
      imported.value = puzzle ?? own;
    };
    return <TypingScreen typed={typed} done={done} />;
  }
  return (
    <Table board={<StageHost key={own} create={createScene} />} aspect={1} preview>
      <SetUpForm
        {...otherWays}
        openFile={open}
        linkFaults={linkFaults}
        fault={null}
        start={() => void beginChosen()}
      >
        <SetUpFields {...fields} about={own && describe(own)} />
        <div class="row">
          {own ? (
            <button type="button" class="button" onClick={() => (imported.value = null)}>
              <Shuffle size={18} /> {t('A new puzzle instead')}
            </button>
          ) : (
            <button type="button" class="button" onClick={beginDaily}>
              <CalendarDays size={18} />{' '}
              {isDailySolved
                ? t('Daily puzzle · solved')
                : t('Daily puzzle · {level}', { level: LEVEL_NAMES[dailyOf(today()).level] })}
            </button>
          )}
          <button type="button" class="button" onClick={() => void bringIn()}>
            <ClipboardPaste size={18} /> {t('Import')}
          </button>
        </div>
      </SetUpForm>
    </Table>
  );
}

function describe({ level, rating, technique, explained }: Puzzle): Message {
  const values = { level: LEVEL_NAMES[level], rating, technique: TECHNIQUE_NAMES[technique] };
  return sentences(
    explained
      ? msg('Your puzzle is {level}, rated {rating, number, ::.0}. Its hardest step: {technique}.', values)
      : msg('Your puzzle is {level}, and harder than the coach can fully explain.', values),
    msg('An imported puzzle earns no points.'),
  );
}
