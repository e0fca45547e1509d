import type { VNode } from 'preact';
import { COLOURS } from '../../../logic/games/connect4/board';
import {
  conclusion,
  moveName,
  standingText,
  type Slip,
  type Standing,
} from '../../../logic/games/connect4/review';
import type { Connect4, Move, State } from '../../../logic/games/connect4/types';
import { preferHumanPlies, type Save } from '../../../logic/match/save';
import { TurnCard } from '../../cards/turn';
import { SlipButtons } from '../../review/buttons';
import { Graph } from '../../review/graph';
import { Progress, type StudyControls } from '../../review/progress';
import { StepButtons, type Stepping } from '../../review/step-buttons';
import { Art } from './art';

const SIDES = [
  { name: 'Red', colour: '#e04b3a' },
  { name: 'Yellow', colour: '#f5c63f' },
];

interface ReviewPanelProps extends Omit<Stepping, 'last'> {
  readonly save: Save<Connect4>;
  readonly moves: readonly Move[];
  readonly states: readonly State[];
  readonly study: StudyControls<Standing>;
  readonly slips: readonly (Slip | null)[];
  /** The ply that threw the result away. */
  readonly decisive: number | null;
  readonly tryAgain: () => void;
}

export function ReviewPanel({
  save,
  moves,
  states,
  study,
  slips,
  decisive,
  at,
  goTo,
  tryAgain,
}: ReviewPanelProps): VNode {
  const standings = study.findings.value;
  const [turn, standing] = [at > 0 ? save.log[at - 1] : null, standings[at]];
  const slipped = [...slips.keys()].filter((ply) => slips[ply]);
  const remark = slips[at - 1]?.text ?? (standing ? standingText(states[at], standing) : 'Not analysed yet.');
  const redShares = standings.map(
    (some, count) => some && (states[count].turn === 0 ? some.share : 100 - some.share),
  );
  const known = standings.filter((some) => some !== null);
  return (
    <>
      <div class="stack remark">
        <TurnCard
          icon={turn && <Art name={COLOURS[turn.seat]} size={40} />}
          headline={
            turn
              ? `Move ${at}${decisive === at - 1 ? ' · Turning point' : slips[at - 1] ? ' · A slip' : ''}`
              : 'The start'
          }
          detail={
            turn ? `${save.seats[turn.seat].name} played ${moveName(moves[at - 1])}. ${remark}` : remark
          }
          refusal={null}
        >
          <StepButtons at={at} last={slips.length} goTo={goTo} />
          <SlipButtons
            at={at}
            goTo={goTo}
            slips={preferHumanPlies(save, slipped, (ply) => save.log[ply].seat)}
            tryAgain={tryAgain}
          />
        </TurnCard>
      </div>
      <div class="stack">
        <section class="card stack graph-card" aria-label="Who stood better">
          <Progress study={study} />
          <Graph
            at={at}
            goTo={goTo}
            shares={redShares}
            sides={SIDES}
            dots={new Map(slipped.map((ply) => [ply + 1, ply === decisive ? '#26221b' : '#6d6353']))}
          />
          {known.length === standings.length && <p class="muted">{conclusion(save, known, decisive)}</p>}
        </section>
      </div>
    </>
  );
}
