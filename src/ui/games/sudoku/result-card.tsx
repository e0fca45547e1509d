import type { ComponentChildren, VNode } from 'preact';
import { titleOf } from '../../../logic/games/sudoku/commentary';
import { worth } from '../../../logic/games/sudoku/score';
import type { View } from '../../../logic/games/sudoku/types';
import { clockTime } from '../../../logic/text/words';
import { TurnCard } from '../../cards/turn';

interface ResultCardProps {
  readonly view: View;
  readonly played: number;
  readonly children: ComponentChildren;
}

export function ResultCard({ view, played, children }: ResultCardProps): VNode {
  const figures = [
    ['Time', clockTime(played)],
    ['Mistakes', view.mistakes],
    ['Points', worth(view)],
    ['Reveals', view.revealed.length],
    ['Hints', view.asked],
    ['Explained', view.explained],
  ];
  const detail = `${titleOf(view)}, rated ${view.rating.toFixed(1)}.${view.source === 'imported' ? ' An imported puzzle earns no points.' : ''}`;
  return (
    <TurnCard icon={null} headline="Solved!" detail={detail} refusal={null}>
      <dl class="sudoku-result" aria-label="Result">
        {figures.map(([term, figure]) => (
          <div key={term}>
            <dt class="eyebrow">{term}</dt> <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {children}
    </TurnCard>
  );
}
