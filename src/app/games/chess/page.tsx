import type { VNode } from 'preact';
import { rematchOptions } from '../../../logic/games/chess/set-up';
import type { ChessGame } from '../../../logic/games/chess/types';
import { matchScore } from '../../../logic/match/save';
import { isPortrait } from '../../../platform/orientation';
import { Mirror } from '../../../ui/games/chess/mirror';
import { Panel } from '../../../ui/games/chess/panel';
import { PlayerBar } from '../../../ui/games/chess/player-bar';
import { PromotionPicker } from '../../../ui/games/chess/promotion-picker';
import { useDroppedFiles } from '../../../ui/forms/dropping';
import { PauseCover } from '../../../ui/table/pausing';
import { Table } from '../../../ui/table/table';
import { TIPS } from '../../../ui/games/chess/tips';
import { Ending } from '../../shared/play/ending';
import type { PageProps } from '../../shared/entry';
import { GamePage, type PlayProps } from '../../shared/game-page';
import { StageHost } from '../../shared/stage/stage-host';
import { ChessController } from './controller';
import { chessGame } from './game';
import { ReviewScreen } from './review-screen';
import { SetUpScreen } from './set-up-screen';

// Upright, a player's bar goes above the board and another below it.
const WITH_BARS = 0.81;

export function Page(props: PageProps): VNode {
  return (
    <GamePage
      {...props}
      game={chessGame}
      tips={TIPS}
      Control={ChessController}
      SetUp={SetUpScreen}
      Play={PlayScreen}
      Review={ReviewScreen}
    />
  );
}

function PlayScreen({ controller, lobby }: PlayProps<ChessGame, ChessController>): VNode {
  const { session } = controller;
  const isUpright = isPortrait.value;
  useDroppedFiles(([file]) => controller.openFile(file, lobby));
  const rematch = (): void =>
    void lobby.start(rematchOptions(session.save.start), session.save.seats, {
      series: matchScore(session.save),
    });
  const [top, bottom] = (['top', 'bottom'] as const).map((edge) => (
    <PlayerBar controls={controller} edge={edge} />
  ));
  const board = (
    <div class="chess-board">
      {isUpright && top}
      <div class="squares">
        <StageHost create={controller.board.createScene} />
        <Overlay controller={controller} />
      </div>
      {isUpright && bottom}
    </div>
  );
  return (
    <Table board={board} aspect={isUpright ? WITH_BARS : 1}>
      {!isUpright && (
        <div class="player-bars">
          {top}
          {bottom}
        </div>
      )}
      <Panel controls={controller} ending={<Ending session={session} lobby={lobby} rematch={rematch} />} />
    </Table>
  );
}

function Overlay({ controller }: { readonly controller: ChessController }): VNode | null {
  const [box, { from, promoting }] = [controller.board.cells.value, controller.selection.value];
  if (controller.isPaused.value) return <PauseCover carryOn={() => controller.pause(false)} />;
  return (
    box && (
      <>
        <Mirror
          board={controller.board}
          box={box}
          from={from}
          isBusy={promoting !== null}
          intend={(intent) => controller.intend(intent)}
        />
        {promoting && <PromotionPicker controls={controller} box={box} pieceMove={promoting} />}
      </>
    )
  );
}
