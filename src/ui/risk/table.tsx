import type { ComponentChildren, VNode } from 'preact';
import { HelpButtons } from '../play-cards';
import { ActionBar } from './action-bar';
import { CardExchange, HandButton } from './card-exchange';
import type { RiskControls } from './controls';
import { DominationView } from './domination-view';
import { HintCard } from './hint-card';
import { HistoryButton, PhaseView } from './phase-view';
import { Review } from './review';
import { Sea } from './sea';

interface RiskTableProps extends Record<'rematch' | 'newGame', () => void> {
  readonly controls: RiskControls;
  /** What became of the game, once it is over. */
  readonly recorded: VNode;
  /** The stage and its mirror. */
  readonly children: ComponentChildren;
}

/** The map, the bar of what to do now, and the views that observe the match. */
export function RiskTable({ children, recorded, ...bar }: RiskTableProps): VNode {
  const { controls } = bar;
  const frame = controls.shown.value;
  const { chronicle } = controls.story.value;
  const isOver = frame.view.outcome !== null;
  return (
    <main class="risk-table">
      <Sea zoom={(magnification) => controls.zoom(magnification)}>{children}</Sea>
      <ActionBar {...bar} />
      <div class="views">
        <div class="stack">
          {isOver && <div class="card">{recorded}</div>}
          <HintCard controls={controls} />
          <CardExchange controls={controls} />
          {isOver ? (
            <Review seats={frame.save.seats} chronicle={chronicle} />
          ) : (
            <PhaseView frame={frame} chronicle={chronicle} />
          )}
          <div class="tools">
            {!isOver && frame.view.roles.includes('human') && (
              <HelpButtons
                save={frame.save}
                undo={() => controls.undo()}
                redo={() => controls.redo()}
                hint={() => controls.hint()}
              />
            )}
            <div class="row">
              <HandButton frame={frame} />
              <HistoryButton frame={frame} chronicle={chronicle} />
            </div>
          </div>
        </div>
        <DominationView frame={frame} />
      </div>
    </main>
  );
}
