import type { VNode } from 'preact';
import { remarksOn, skillOf, type Appraisal } from '../../../logic/games/mastermind/coach';
import { codesText } from '../../../logic/games/mastermind/commentary';
import type { Row } from '../../../logic/games/mastermind/types';
import { TurnCard } from '../../cards/turn';
import { Progress, type StudyControls } from '../../review/progress';
import { StepButtons, type Stepping } from '../../review/step-buttons';
import { Keys, Pegs } from './pegs';

interface ReviewPanelProps extends Omit<Stepping, 'last'> {
  readonly rows: readonly Row[];
  readonly study: StudyControls<Appraisal>;
}

export function ReviewPanel({ rows, study, at, goTo }: ReviewPanelProps): VNode {
  const appraisals = study.findings.value;
  const shown = appraisals.at(at);
  return (
    <>
      <div class="stack remark">
        <TurnCard
          icon={null}
          headline={
            rows.length === 0
              ? 'No guess was made'
              : `Row ${at + 1}${shown ? ` · from ${codesText(shown.before)}` : ''}`
          }
          detail={shown ? remarksOn(shown).join(' ') : ''}
          refusal={null}
        >
          <StepButtons at={at} last={Math.max(rows.length - 1, 0)} goTo={goTo} />
          <Progress study={study} />
        </TurnCard>
      </div>
      <div class="stack">
        <section class="card appraisals">
          <table aria-label="Each guess">
            <thead>
              <tr>
                <th>Guess</th>
                <th>Codes left</th>
                <th>Split</th>
                <th>Luck</th>
              </tr>
            </thead>
            <tbody>
              {rows.map((row, place) => (
                <Line
                  key={place}
                  row={row}
                  appraisal={appraisals[place]}
                  isCurrent={place === at}
                  choose={() => goTo(place)}
                />
              ))}
            </tbody>
          </table>
          <p class="muted">
            Split is what a guess tells you, where the best guess is 100%. Luck is how often the answer would
            have been worse, with ties counting half, so 50% is ordinary.
          </p>
        </section>
      </div>
    </>
  );
}

interface LineProps {
  readonly row: Row;
  readonly appraisal: Appraisal | null;
  readonly isCurrent: boolean;
  readonly choose: () => void;
}

function Line({ row, appraisal, isCurrent, choose }: LineProps): VNode {
  const percent = (share: number): string => `${Math.floor(100 * share + 1e-6)}%`;
  return (
    <tr aria-current={isCurrent} onClick={choose}>
      <th scope="row">
        <Pegs code={row.guess} /> <Keys {...row} />
      </th>
      <td>
        {appraisal && `${appraisal.before.toLocaleString('en')} → ${appraisal.after.toLocaleString('en')}`}
      </td>
      <td>{appraisal && percent(skillOf(appraisal))}</td>
      <td>{appraisal && (appraisal.after < appraisal.before ? percent(appraisal.luck) : '–')}</td>
    </tr>
  );
}
