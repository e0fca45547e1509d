import type { VNode } from 'preact';
import { COLOURS } from '../../../logic/games/connect4/board';
import { COLOUR_TITLES } from '../../../logic/games/connect4/names';
import type { Assessment, Slip } from '../../../logic/games/connect4/review';
import { assessmentText, conclusion, playedText } from '../../../logic/games/connect4/review-text';
import type { Connect4, Move, State } from '../../../logic/games/connect4/types';
import { preferHumanPlies, type Save } from '../../../logic/match/save';
import { listOf, msg, sentences } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { TurnCard } from '../../cards/turn';
import { SlipButtons } from '../../review/buttons';
import { Graph } from '../../review/graph';
import { Progress, type AnalysisControls } from '../../review/progress';
import { StepButtons, type Stepping } from '../../review/step-buttons';
import { Art } from './art';

const GRAPH_COLOURS = { red: '#e04b3a', yellow: '#f5c63f' };

interface ReviewPanelProps extends Omit<Stepping, 'last'> {
  readonly save: Save<Connect4>;
  readonly moves: readonly Move[];
  readonly states: readonly State[];
  readonly analysis: AnalysisControls<Assessment>;
  readonly slips: readonly (Slip | null)[];
  /** The ply that threw the result away. */
  readonly decisive: number | null;
  readonly tryAgain: () => void;
}

export function ReviewPanel({
  save,
  moves,
  states,
  analysis,
  slips,
  decisive,
  at,
  goTo,
  tryAgain,
}: ReviewPanelProps): VNode {
  const assessments = analysis.findings.value;
  const turn = at > 0 ? save.log[at - 1] : null;
  const assessment = assessments[at];
  const slipped = [...slips.keys()].filter((ply) => slips[ply]);
  const remark =
    slips[at - 1]?.text ?? (assessment ? assessmentText(states[at], assessment) : msg('Not analysed yet.'));
  const badge = decisive === at - 1 ? msg('Turning point') : slips[at - 1] ? msg('A slip') : '';
  const redShares = assessments.map(
    (some, count) => some && (states[count].turn === 0 ? some.share : 100 - some.share),
  );
  const known = assessments.filter((some) => some !== null);
  return (
    <>
      <div class="stack remark">
        <TurnCard
          icon={turn && <Art name={COLOURS[turn.seat]} size={40} />}
          headline={turn ? listOf([msg('Move {number}', { number: at }), badge], 'dots') : msg('The start')}
          detail={sentences(turn && playedText(save.seats[turn.seat], moves[at - 1]), remark)}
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
        <section class="card stack graph-card" aria-label={t('Who stood better')}>
          <Progress analysis={analysis} />
          <Graph
            at={at}
            goTo={goTo}
            shares={redShares}
            sides={COLOURS.map((colour) => ({
              name: t(COLOUR_TITLES[colour]),
              colour: GRAPH_COLOURS[colour],
            }))}
            dots={new Map(slipped.map((ply) => [ply + 1, ply === decisive ? '#26221b' : '#6d6353']))}
          />
          {known.length === assessments.length && <p class="muted">{t(conclusion(save, known, decisive))}</p>}
        </section>
      </div>
    </>
  );
}
