import type { ComponentChildren, VNode } from 'preact';
import { OVER_A_HUMAN } from '../../logic/players/points';
import type { Value } from '../../logic/text/message';
import { t } from '../../platform/language';
import { Rule, Terms } from '../table/rule';

interface PointsRuleProps {
  /** What beating each kind of computer is worth. */
  readonly bounties: readonly (readonly [name: Value, points: number])[];
  readonly children?: ComponentChildren;
}

/** The scale of points of a game between opponents. */
export function PointsRule({ bounties, children }: PointsRuleProps): VNode {
  const terms = [
    ...bounties.map(([opponent, points]) => [<b>{points}</b>, t('for beating {opponent}', { opponent })]),
    [<b>{OVER_A_HUMAN}</b>, t('for beating another person')],
  ];
  return (
    <Rule title={t('Points')} beside={<Terms terms={terms} />}>
      <p>
        {children}{' '}
        {t(
          'A draw earns half, and a loss nothing. A hint or an undo against the computer halves the points. Halves are rounded up. A game counts once, however often it is finished.',
        )}
      </p>
    </Rule>
  );
}
