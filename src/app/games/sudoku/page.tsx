import { History, Link, SpellCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { CONTROLS, NO_SELECTION } from '../../../logic/games/sudoku/controls';
import { sudokuGame } from '../../../logic/games/sudoku/game';
import { gridText } from '../../../logic/games/sudoku/grid';
import type { Move, Sudoku } from '../../../logic/games/sudoku/types';
import { msg } from '../../../logic/text/message';
import { linkTo } from '../../../platform/navigation';
import { preference } from '../../../platform/storage/preference';
import { showLink } from '../../../ui/dialogs/link-dialog';
import { Mirror } from '../../../ui/games/sudoku/mirror';
import { Panel } from '../../../ui/games/sudoku/panel';
import { ResultCard } from '../../../ui/games/sudoku/result-card';
import { askChecking } from '../../../ui/games/sudoku/set-up';
import { TIPS } from '../../../ui/games/sudoku/tips';
import { announce } from '../../../ui/shell/announcer';
import type { GameAction } from '../../../ui/table/game-header';
import { PauseCover } from '../../../ui/table/pausing';
import { Table } from '../../../ui/table/table';
import type { ActionProps, PlayProps, Services } from '../../shared/description';
import type { PageProps } from '../../shared/entry';
import { pagesOf } from '../../shared/game-page';
import { useBoard } from '../../shared/stage/use-scene';
import { SudokuCoach } from './coach';
import { makeAhead, takePuzzle, worker } from './puzzle-maker';
import { ReviewScreen } from './review-screen';
import { loadScene } from './scene';
import { SetUpScreen } from './set-up-screen';

const prefersDigitFirst = preference('sudoku-digit-first', false);

const pages = pagesOf<Sudoku, Services<Sudoku>>({
  game: sudokuGame,
  controls: {
    ...CONTROLS,
    firstSelection: () => ({ ...NO_SELECTION, isDigitFirst: prefersDigitFirst.peek() }),
  },
  rematch: async ({ seats, snapshot: { level, checking } }) => ({
    options: { ...(await takePuzzle(level)), source: 'new', checking },
    seats,
  }),
  again: msg('Next puzzle'),
  tips: TIPS,
  openServices: () => ({
    responded({ intent, selection }) {
      if (intent?.type === 'digit-first') prefersDigitFirst.value = selection.isDigitFirst;
      if (intent?.type === 'notes')
        announce(selection.isNoting ? msg('Notes are on.') : msg('Notes are off.'));
    },
  }),
  isTimed: () => true,
  pausesWhenHidden: true,
  actions,
  SetUp: SetUpScreen,
  Play: PlayScreen,
  Review: ReviewScreen,
  replay: { aspect: 1, useStage: (replay) => useBoard(replay, loadScene).stage },
});

export const { Replay } = pages;

export function Page(props: PageProps): VNode {
  useEffect(() => () => worker.close(), []);
  return <pages.Page {...props} />;
}

function PlayScreen({ controller, ending }: PlayProps<Sudoku>): VNode {
  const { latest, selection } = controller;
  const coach = useMemo(() => new SudokuCoach(controller), [controller]);
  useLayoutEffect(() => coach.stop, [coach]);
  const { stage, layout: cells } = useBoard(controller, loadScene, (scene) => {
    const advice = coach.advice.value;
    const isLastStage = advice?.stage === advice?.lesson.stages.length;
    const lesson = advice && { ...advice.lesson, proof: isLastStage ? advice.lesson.proof : null };
    scene.mark({ selection: selection.value, lesson, isHidden: latest.value.isPaused });
  });
  const { view } = controller.shown.value;
  const { level } = view;
  useEffect(() => void makeAhead(level), [level]);
  const board = (
    <>
      {stage}
      {latest.value.isPaused ? (
        <PauseCover carryOn={() => controller.pause(false)} />
      ) : (
        cells && <Mirror input={controller} view={view} box={cells} />
      )}
    </>
  );
  return (
    <Table board={board} aspect={1}>
      {view.outcome ? (
        <ResultCard view={view} played={controller.elapsed('played')}>
          {ending}
        </ResultCard>
      ) : (
        <Panel controls={controller} coach={coach} />
      )}
    </Table>
  );
}

function actions({ controller }: ActionProps<Sudoku>): GameAction[] {
  const { givens, checking, outcome } = controller.latest.peek().view;
  const link = linkTo('sudoku', { puzzle: gridText(givens).replaceAll('.', '0') });
  const share = {
    icon: Link,
    label: msg('Share this puzzle'),
    act: () => showLink(msg('A link to this puzzle'), link),
  };
  const resumeWith = (move: Move): void => {
    controller.pause(false);
    void controller.command({ type: 'move', move });
  };
  const chooseChecking = async (): Promise<void> => {
    const chosen = await askChecking(checking);
    if (chosen) resumeWith({ type: 'check', checking: chosen });
  };
  const inPlay = [
    {
      icon: History,
      label: msg('Back to before my first mistake'),
      act: () => resumeWith({ type: 'rewind' }),
    },
    { icon: SpellCheck, label: msg('Mark mistakes'), act: () => void chooseChecking() },
  ];
  return [share, ...(outcome ? [] : inPlay)];
}
