import { Pause, Play, SkipForward, StepForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { isPlaying } from '../../logic/risk/board';
import type { RiskControls } from './controls';

const SPEEDS = [1, 2, 4, 16];

/** For following the computers' turns, speeding them up or skipping them. */
export function PaceButtons({ controls }: { readonly controls: RiskControls }): VNode {
  const { pace, shown } = controls;
  const { view } = shown.value;
  const { paused, speed, skipping } = pace;
  const hasHuman = view.roles.some((role, seat) => role === 'human' && isPlaying(view, seat));
  const faster = SPEEDS.find((some) => some > speed.value) ?? SPEEDS[0];
  return (
    <>
      <button
        type="button"
        class="button step"
        aria-label={paused.value ? 'Resume' : 'Pause'}
        onClick={() => (paused.value = !paused.value)}
      >
        {paused.value ? <Play size={20} /> : <Pause size={20} />}
      </button>
      <button type="button" class="button" onClick={() => pace.step()}>
        <StepForward size={18} /> Step
      </button>
      <button
        type="button"
        class="button speed"
        aria-label={`Speed: ${speed.value}×`}
        onClick={() => (speed.value = faster)}
      >
        {speed.value}×
      </button>
      <button
        type="button"
        class="button"
        aria-pressed={skipping.value}
        onClick={() => controls.toggleSkip()}
      >
        <SkipForward size={18} /> {hasHuman ? 'Skip to my turn' : 'Skip to the end'}
      </button>
    </>
  );
}
