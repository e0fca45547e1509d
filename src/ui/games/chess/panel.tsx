import { ArrowUpDown, Flag, Handshake } from 'lucide-preact';
import type { VNode } from 'preact';
import { detail, plyName, standingOf } from '../../../logic/games/chess/commentary';
import { claimable } from '../../../logic/games/chess/endings';
import { colourOf } from '../../../logic/games/chess/move-sequence';
import { headline } from '../../../logic/match/status';
import { msg, type Message } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { CoachCard } from '../../cards/coach';
import { HelpButtons } from '../../cards/help';
import { TurnCard } from '../../cards/turn';
import { PauseButton } from '../../table/pausing';
import { StepButtons } from '../../review/step-buttons';
import type { ChessControls } from './controls';
import { MoveBox } from './move-box';
import { MoveList } from './move-list';
import { PieceImage } from './piece';

interface PanelProps {
  readonly controls: ChessControls;
  /** What is shown once the game is over. */
  readonly ending: VNode;
}

export function Panel({ controls, ending }: PanelProps): VNode {
  const { view, save } = controls.shown.value;
  const { turn, outcome } = standingOf(view);
  const featured = outcome === null ? turn : outcome.result === 'win' ? outcome.winner : null;
  const stepping = {
    at: controls.board.view.value.plies.length,
    last: view.plies.length,
    goTo: (count: number) => controls.goTo(count),
  };
  return (
    <>
      <div class="stack">
        <TurnCard
          icon={featured !== null && <PieceImage color={colourOf(view, featured)} role="king" size={46} />}
          headline={controls.isPaused.value ? msg('Paused') : headline({ turn, outcome }, save.seats)}
          detail={situation(controls)}
          refusal={controls.refusal.value}
        >
          {outcome && ending}
          {!outcome && claimable(view) && (
            <button type="button" class="button primary" onClick={() => controls.claim()}>
              {t('Claim a draw')}
            </button>
          )}
        </TurnCard>
        <HelpButtons
          save={save}
          keys="uy?"
          isScored={!view.isCustom}
          undo={() => controls.undo()}
          redo={() => controls.redo()}
          hint={() => controls.hint()}
        />
        <CoachCard advice={controls.advice.value} />
      </div>
      <div class="stack">
        <Tools controls={controls} />
        <section class="card stack moves-card" aria-label={t('Score sheet')}>
          <MoveList sequence={view} {...stepping} />
          <StepButtons {...stepping} keys={[',', '.']} />
          {!outcome && <MoveBox controls={controls} />}
        </section>
      </div>
    </>
  );
}

function Tools({ controls }: Pick<PanelProps, 'controls'>): VNode {
  const { outcome, control } = controls.shown.value.view;
  return (
    <div class="row chess-tools">
      <button type="button" class="button" onClick={() => controls.board.flip()}>
        <ArrowUpDown size={18} /> {t('Flip')}
      </button>
      {!outcome && (
        <>
          <button
            type="button"
            class="button"
            aria-label={t('Offer a draw')}
            onClick={() => controls.offerDraw()}
          >
            <Handshake size={18} /> {t('Draw', undefined, 'offer a draw')}
          </button>
          <button type="button" class="button" onClick={() => controls.resign()}>
            <Flag size={18} /> {t('Resign')}
          </button>
          {control && (
            <PauseButton isPaused={controls.isPaused.value} pause={(isPaused) => controls.pause(isPaused)} />
          )}
        </>
      )}
    </div>
  );
}

function situation(controls: ChessControls): Message {
  const { view } = controls.shown.value;
  const count = controls.board.view.value.plies.length;
  if (controls.isPaused.value) return msg('The clocks are stopped.');
  if (controls.selection.value.promoting) return msg('Choose what the pawn becomes.');
  if (count === view.plies.length) return detail(view);
  return count === 0
    ? msg('You are looking back at the start. Tap the board to return.')
    : msg('You are looking back at {move}. Tap the board to return.', { move: plyName(view, count - 1) });
}
