import type { ComponentChildren, VNode } from 'preact';
import { promptOf } from '../../../logic/games/risk/commentary';
import { t } from '../../../platform/language';
import { CoachCard } from '../../cards/coach';
import { HelpButtons } from '../../cards/help';
import { TurnCard } from '../../cards/turn';
import { ActionBar } from './action-bar';
import { CardExchange, HandButton } from './card-exchange';
import type { RiskControls } from './controls';
import { DominationView } from './domination-view';
import { Emblem } from './emblem';
import { Statistics } from './statistics';
import { TurnsButton, PhaseView } from './phase-view';
import { MapFrame } from './map-frame';

const SMALL_MAP = 20;

interface RiskTableProps {
  readonly controls: RiskControls;
  /** What is shown once the game is over. */
  readonly ending: VNode;
  /** The stage and its mirror. */
  readonly children: ComponentChildren;
}

/** The map, the bar of what to do now, and the views that observe the match. */
export function RiskTable({ controls, ending, children }: RiskTableProps): VNode {
  const frame = controls.shown.value;
  const { eventLog } = controls.story.value;
  const { outcome } = frame.view;
  const hint = controls.hinted.value;
  const isOver = outcome !== null;
  return (
    <main class={`risk-table${isOver ? ' over' : ''}${frame.view.owners.length < SMALL_MAP ? ' few' : ''}`}>
      <MapFrame zoom={(magnification) => controls.zoom(magnification)}>{children}</MapFrame>
      {!isOver && <ActionBar controls={controls} />}
      <div class="views">
        <div class="stack">
          {isOver && (
            <TurnCard
              icon={outcome.result === 'win' && <Emblem seat={outcome.winner} size={34} />}
              {...promptOf(frame.view, frame.save.seats, controls.selection.value)}
              refusal={null}
            >
              {ending}
            </TurnCard>
          )}
          <CardExchange controls={controls} />
          {isOver ? (
            <Statistics seats={frame.save.seats} eventLog={eventLog} />
          ) : (
            <PhaseView frame={frame} eventLog={eventLog} />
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
              <HandButton controls={controls} />
              <TurnsButton frame={frame} eventLog={eventLog} />
            </div>
          </div>
          <CoachCard advice={controls.advice.value}>
            {hint && (
              <button type="button" class="button primary" onClick={() => controls.play(hint.move)}>
                {t('Do that')}
              </button>
            )}
          </CoachCard>
        </div>
        <DominationView frame={frame} />
      </div>
    </main>
  );
}
