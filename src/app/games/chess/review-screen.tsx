import { computed, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { fenAt, sequenceOf, movedAt, stateAt } from '../../../logic/games/chess/move-sequence';
import { examine, judge } from '../../../logic/games/chess/review/review';
import { tryingAgain } from '../../../logic/games/chess/set-up';
import type { ChessGame } from '../../../logic/games/chess/types';
import type { Variation } from '../../../logic/games/chess/engine/uci';
import type { Save } from '../../../logic/match/save';
import { me } from '../../../platform/players/current-player';
import type { Marks } from '../../../scenes/games/chess/marks';
import { Mirror } from '../../../ui/games/chess/mirror';
import { ReviewPanel, SIGNS, type ReviewControls } from '../../../ui/games/chess/review-panel';
import { Table } from '../../../ui/table/table';
import type { ReviewProps } from '../../shared/game-page';
import { StageHost } from '../../shared/stage/stage-host';
import { Study } from '../../shared/review/study';
import { ChessBoard } from './board';
import { exportPgn } from './files';
import { Stockfish } from './stockfish';

export function ReviewScreen({ save, lobby }: ReviewProps<ChessGame>): VNode {
  const review = useMemo(() => new Review(save), [save]);
  useLayoutEffect(() => () => review.close(), [review]);
  const box = review.board.cells.value;
  const board = (
    <div class="chess-board">
      <StageHost create={review.board.createScene} />
      {box && <Mirror board={review.board} box={box} />}
    </div>
  );
  return (
    <Table board={board} aspect={1}>
      <ReviewPanel
        controls={review}
        tryAgain={(count) => void lobby.start(...tryingAgain(save, count, me.peek()))}
        exportGame={() => exportPgn(save)}
      />
    </Table>
  );
}

class Review implements ReviewControls {
  readonly board: ChessBoard;
  readonly study: Study<Variation>;
  readonly judgements = computed(() => judge(this.save.snapshot, this.study.findings.value));
  private readonly at = signal(0);

  constructor(readonly save: Save<ChessGame>) {
    const game = save.snapshot;
    const stockfish = new Stockfish();
    this.study = new Study({
      order: Array.from({ length: game.plies.length + 1 }, (_, count) => count),
      examine: (count) => examine(stockfish.engine, game, count),
      cancel: () => stockfish.close(),
    });
    this.board = new ChessBoard(
      save,
      computed(() => stateAt(game, this.at.value)),
      () => this.marks(),
    );
  }

  goTo(count: number): void {
    if (count === this.at.peek()) return;
    this.at.value = count;
    this.board.scene.peek()?.goTo(this.board.view.peek());
  }

  close(): void {
    this.study.cancel();
    this.board.close();
  }

  private marks(): Marks {
    const index = this.at.value - 1;
    const { fault, better } = this.judgements.value[index] ?? {};
    const instead =
      fault && better ? movedAt(sequenceOf(fenAt(this.save.snapshot, index), [better]), 0) : null;
    return {
      from: null,
      promoting: null,
      isHidden: false,
      arrow: instead?.pieceMoves[0] ?? null,
      badge: fault ? SIGNS[fault] : null,
    };
  }
}
