import { useSignal } from '@preact/signals';
import { CalendarDays, ClipboardPaste, Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useCallback, useEffect, useMemo } from 'preact/hooks';
import { queryOf } from '../../../logic/match/link';
import type { Puzzle } from '../../../logic/games/sudoku/generate';
import { LEVEL_NAMES } from '../../../logic/games/sudoku/levels';
import { sudoku } from '../../../logic/games/sudoku/rules';
import {
  dailyOf,
  dailyOrigin,
  readSetUp,
  seatsOf,
  viewOfGivens,
  type SetUp,
} from '../../../logic/games/sudoku/set-up';
import { TECHNIQUE_NAMES } from '../../../logic/games/sudoku/techniques/names';
import type { Options, Sudoku } from '../../../logic/games/sudoku/types';
import { msg, sentences, type Message } from '../../../logic/text/message';
import { today } from '../../../platform/calendar';
import { t } from '../../../platform/language';
import { resultFor } from '../../../platform/players/results';
import { useDroppedFiles } from '../../../ui/forms/dropping';
import { SetUpForm } from '../../../ui/forms/set-up-form';
import { SetUpFields } from '../../../ui/games/sudoku/set-up';
import { Table } from '../../../ui/table/table';
import type { SetUpProps } from '../../shared/game-page';
import { useStored } from '../../shared/loading';
import { useSetUp, type SetUpKind } from '../../shared/set-up/set-up';
import { StageHost } from '../../shared/stage/stage-host';
import { importPuzzle } from './importer';
import { makeAhead, startWhenMade, takePuzzle, worker } from './puzzle-maker';
import { TypingScreen, TypedPuzzle } from './typing-screen';

const KIND: SetUpKind<SetUp> = {
  game: sudoku.id,
  read: readSetUp,
  write: queryOf,
  names: ({ name }) => [name],
  players: seatsOf,
};

export function SetUpScreen({ query, start, openFile, ...otherWays }: SetUpProps<Sudoku>): VNode {
  const { setUp, fields, linkFaults, settle } = useSetUp(KIND, query);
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
  const origin = dailyOrigin(today(), fields.seats.players[0]);
  const daily = useStored(
    useCallback((records) => resultFor(records, { id: origin, seats: fields.seats.players }), [origin]),
  );
  const createScene = useCallback(async () => {
    const [{ SudokuScene }, { SAMPLE }] = await Promise.all([
      import('../../../scenes/games/sudoku/scene'),
      import('../../../scenes/games/sudoku/picture'),
    ]);
    return new SudokuScene(viewOfGivens(own?.givens ?? SAMPLE), null);
  }, [own]);

  const begin = (make: () => Promise<Puzzle> | Puzzle, source: Options['source']): void => {
    const players = settle();
    const daysOrigin = source === 'daily' ? dailyOrigin(today(), players[0]) : undefined;
    startWhenMade(async () => start({ ...(await make()), source, checking }, players, daysOrigin));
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
              {daily?.ok && daily.value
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
