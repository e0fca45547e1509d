import type { ReadonlySignal } from '@preact/signals';
import { COLORS } from 'chessops/types';
import { ArrowUpDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { plyName } from '../../../logic/games/chess/commentary';
import type { Variation } from '../../../logic/games/chess/engine/uci';
import { colourToMove, fenAt, seatOf } from '../../../logic/games/chess/line';
import type { Fault } from '../../../logic/games/chess/review/measures';
import {
  evaluationText,
  summarise,
  whiteChances,
  type Judgement,
} from '../../../logic/games/chess/review/review';
import { introduction, remarkOn } from '../../../logic/games/chess/review/remarks';
import type { ChessGame } from '../../../logic/games/chess/types';
import { preferHumanPlies, type Save } from '../../../logic/match/save';
import { capitalised } from '../../../logic/text/words';
import { TurnCard } from '../../cards/turn';
import { SlipButtons } from '../../review/buttons';
import { Graph } from '../../review/graph';
import { Progress, type StudyControls } from '../../review/progress';
import { StepButtons } from '../../review/step-buttons';
import type { BoardControls } from './controls';
import { MoveList } from './move-list';
import { PieceImage } from './piece';
import './review.css';

/** How each kind of bad move is marked, on the board and off it. */
export const SIGNS: Readonly<
  Record<Fault, { readonly sign: string; readonly colour: string; readonly plural: string }>
> = {
  inaccuracy: { sign: '?!', colour: '#2b6cb0', plural: 'Inaccuracies' },
  mistake: { sign: '?', colour: '#b45f06', plural: 'Mistakes' },
  blunder: { sign: '??', colour: '#c0271a', plural: 'Blunders' },
};

const SIDES = [
  { name: 'White', colour: '#fffcf5' },
  { name: 'Black', colour: '#3a342b' },
];

/** What a review's panel shows, and what it can ask for. */
export interface ReviewControls {
  readonly save: Save<ChessGame>;
  readonly board: BoardControls;
  readonly study: StudyControls<Variation>;
  readonly judgements: ReadonlySignal<readonly (Judgement | null)[]>;
  goTo(count: number): void;
}

interface ReviewPanelProps {
  readonly controls: ReviewControls;
  /** Starts a game from the position after so many plies. */
  readonly tryAgain: (count: number) => void;
  readonly exportGame: () => void;
}

export function ReviewPanel({ controls, tryAgain, exportGame }: ReviewPanelProps): VNode {
  const [game, findings, judgements] = [
    controls.save.snapshot,
    controls.study.findings.value,
    controls.judgements.value,
  ];
  const stepping = {
    at: controls.board.view.value.plies.length,
    last: game.plies.length,
    goTo: (count: number) => controls.goTo(count),
  };
  const { at } = stepping;
  const signOf = (index: number): (typeof SIGNS)[Fault] | null => {
    const fault = judgements[index]?.fault;
    return fault ? SIGNS[fault] : null;
  };
  const faults = judgements.flatMap((_, index) => (signOf(index) ? [index] : []));
  const [fault, found] = [judgements[at - 1]?.fault, findings[at]];
  const title = at === 0 ? 'The start' : `${plyName(game, at - 1)}${fault ? ` · ${capitalised(fault)}` : ''}`;
  return (
    <>
      <div class="stack remark">
        <TurnCard
          icon={null}
          headline={title}
          detail={
            at === 0
              ? introduction(controls.save, faults.length, findings.every(Boolean))
              : remarkOn(game, findings, at - 1) || 'Not analysed yet.'
          }
          refusal={null}
        >
          <span class="evaluation">{found && evaluationText(found, colourToMove(fenAt(game, at)))}</span>
          <StepButtons {...stepping} />
          <SlipButtons
            {...stepping}
            slips={preferHumanPlies(controls.save, faults, (ply) =>
              seatOf(game, colourToMove(fenAt(game, ply))),
            )}
            tryAgain={() => tryAgain(Math.max(at - 1, 0))}
          />
        </TurnCard>
      </div>
      <div class="stack">
        <section class="card stack graph-card" aria-label="Evaluation">
          <Progress study={controls.study} />
          <Graph
            {...stepping}
            shares={whiteChances(game, findings)}
            sides={SIDES}
            dots={new Map(faults.map((index) => [index + 1, signOf(index)?.colour ?? '']))}
          />
          <Accuracy controls={controls} />
        </section>
        <section class="card moves-card short" aria-label="Score sheet">
          <MoveList line={game} {...stepping} signOf={signOf} />
        </section>
        <div class="row chess-tools">
          <button type="button" class="button" onClick={() => controls.board.flip()}>
            <ArrowUpDown size={18} /> Flip
          </button>
          <button type="button" class="button" onClick={exportGame}>
            Export PGN
          </button>
        </div>
      </div>
    </>
  );
}

function Accuracy({ controls }: Pick<ReviewPanelProps, 'controls'>): VNode {
  const { snapshot, seats } = controls.save;
  const summaries = COLORS.map((colour) => ({ colour, ...summarise(controls.judgements.value, colour) }));
  return (
    <table class="accuracy">
      <thead>
        <tr>
          <th>Side</th>
          <th>Accuracy</th>
          {summaries[0].faults.map(([fault]) => (
            <th key={fault} title={SIGNS[fault].plural}>
              <b aria-hidden="true" style={{ background: SIGNS[fault].colour }}>
                {SIGNS[fault].sign}
              </b>
              <span class="unseen">{SIGNS[fault].plural}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {summaries.map(({ colour, accuracy, faults }) => (
          <tr key={colour}>
            <th scope="row">
              <PieceImage color={colour} role="king" size={22} /> {seats[seatOf(snapshot, colour)].name}
            </th>
            <td>{accuracy === null ? '–' : `${Math.round(accuracy)}%`}</td>
            {faults.map(([fault, plies]) => (
              <td key={fault}>{plies.length}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
