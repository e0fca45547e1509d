import type { ReadonlySignal } from '@preact/signals';
import { Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { TurnCard } from '../cards/turn';
import { useGameKeys } from '../table/game-keys';
import { Scrubber } from '../review/scrubber';
import { StepButtons } from '../review/step-buttons';
import './players.css';

/** What a replay's card can see and ask for. */
export interface ReplayControls {
  readonly move: ReadonlySignal<number>;
  readonly length: number;
  readonly isPlaying: ReadonlySignal<boolean>;
  /** The move on show, in words. */
  readonly told: string;
  goTo(move: number): void;
  toggle(): void;
}

export function ReplayCard({ controls }: { readonly controls: ReplayControls }): VNode {
  const [move, isPlaying, { length }] = [controls.move.value, controls.isPlaying.value, controls];
  useGameKeys(({ key }) => {
    if (key === ' ') controls.toggle();
    return key === ' ';
  });
  return (
    <div class="replay">
      <TurnCard
        icon={null}
        headline={move === 0 ? 'The start' : `Move ${move} of ${length}`}
        detail={controls.told}
        refusal={null}
      >
        <StepButtons at={move} last={length} goTo={(wanted) => controls.goTo(wanted)}>
          <button
            type="button"
            class="button primary"
            aria-label={isPlaying ? 'Pause' : 'Play'}
            onClick={() => controls.toggle()}
          >
            {isPlaying ? <Pause size={20} /> : <Play size={20} />}
          </button>
        </StepButtons>
        <Scrubber label="Move" at={move} last={length} goTo={(wanted) => controls.goTo(wanted)} />
      </TurnCard>
    </div>
  );
}

export function CannotReplay({ reason }: { readonly reason: string }): VNode {
  return (
    <main class="page">
      <p class="card fault" role="alert">
        This game cannot be replayed. {reason}
      </p>
    </main>
  );
}
