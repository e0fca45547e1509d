import type { ComponentChildren, VNode } from 'preact';
import { OVER_A_HUMAN } from '../../logic/players/points';
import { Rule, Terms } from '../table/rule';

interface PointsRuleProps {
  /** What beating each kind of computer is worth. */
  readonly bounties: readonly (readonly [name: string, points: number])[];
  readonly children?: ComponentChildren;
}

/** The scale of points of a game between opponents. */
export function PointsRule({ bounties, children }: PointsRuleProps): VNode {
  const terms = [...bounties, ['another person', OVER_A_HUMAN] as const].map(([name, points]) => [
    <b>{points}</b>,
    `for beating ${name}`,
  ]);
  return (
    <Rule title="Points" beside={<Terms terms={terms} />}>
      <p>
        {children} A draw earns half, and a loss nothing. A hint or an undo against the computer halves the
        points. Halves are rounded up. A game counts once, however often it is finished.
      </p>
    </Rule>
  );
}
