import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../platform/language';
import { IconButton } from '../forms/icon-button';
import { useGameKeys } from '../table/game-keys';

/** A place among a game's moves, from 0 before the first to `last` after them all. */
export interface Stepping {
  readonly at: number;
  readonly last: number;
  readonly goTo: (move: number) => void;
}

interface StepButtonsProps extends Stepping {
  /** The keys for a step back and a step on, where the board needs the arrows. */
  readonly keys?: readonly [back: string, on: string];
  /** What goes in the middle. */
  readonly children?: ComponentChildren;
}

export function StepButtons({
  at,
  last,
  goTo,
  keys = ['ArrowLeft', 'ArrowRight'],
  children,
}: StepButtonsProps): VNode {
  const steps = [
    { key: 'Home', icon: ChevronFirst, label: t('To the start'), to: 0 },
    { key: keys[0], icon: ChevronLeft, label: t('Previous move'), to: Math.max(at - 1, 0) },
    { key: keys[1], icon: ChevronRight, label: t('Next move'), to: Math.min(at + 1, last) },
    { key: 'End', icon: ChevronLast, label: t('To the end'), to: last },
  ];
  useGameKeys((event) => {
    const step = steps.find(({ key }) => key === event.key);
    if (step) goTo(step.to);
    return step !== undefined;
  });
  const buttons = steps.map(({ icon, label, to }) => (
    <IconButton key={label} icon={icon} label={label} isIdle={to === at} onClick={() => goTo(to)} />
  ));
  return (
    <div class="row steps">
      {buttons.slice(0, 2)}
      {children}
      {buttons.slice(2)}
    </div>
  );
}
