import type { VNode } from 'preact';
import { answerText, spelled } from '../../../logic/games/mastermind/commentary';
import type { Answer, Code } from '../../../logic/games/mastermind/types';
import { PEG_COLOURS } from '../../../platform/games/mastermind/peg-colours';
import { t } from '../../../platform/language';
import './mastermind.css';

export function Pegs({ code }: { readonly code: Code }): VNode {
  return (
    <span class="pegs" role="img" aria-label={spelled(code)}>
      {Array.from(code, (digit, hole) => (
        <b
          key={hole}
          style={{ backgroundColor: PEG_COLOURS[Number(digit)].body, color: PEG_COLOURS[Number(digit)].ink }}
        >
          {digit}
        </b>
      ))}
    </span>
  );
}

export function AnswerPegs(answer: Answer): VNode {
  return (
    <span class="keys" role="img" aria-label={t(answerText(answer))}>
      {Array.from({ length: answer.wellPlaced + answer.misplaced }, (_, key) => (
        <i key={key} class={key < answer.wellPlaced ? 'solid' : ''} />
      ))}
    </span>
  );
}
