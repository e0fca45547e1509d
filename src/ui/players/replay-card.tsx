import type { ReadonlySignal } from '@preact/signals';
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useGameKeys } from '../game-keys';
import { IconButton } from '../icon-button';
import { TurnCard } from '../play-cards';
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
  const keys = new Map([
    ['Home', 0],
    ['ArrowLeft', move - 1],
    ['ArrowRight', move + 1],
    ['End', length],
  ]);
  useGameKeys(({ key }) => {
    const wanted = keys.get(key);
    if (wanted !== undefined) controls.goTo(wanted);
    else if (key === ' ') controls.toggle();
    return wanted !== undefined || key === ' ';
  });
  return (
    <div class="replay">
      <TurnCard
        icon={null}
        headline={move === 0 ? 'The start' : `Move ${move} of ${length}`}
        detail={controls.told}
        rebuff={null}
      >
        <div class="row">
          <IconButton
            icon={ChevronFirst}
            label="To the start"
            isIdle={move === 0}
            onClick={() => controls.goTo(0)}
          />
          <IconButton
            icon={ChevronLeft}
            label="Previous move"
            isIdle={move === 0}
            onClick={() => controls.goTo(move - 1)}
          />
          <button
            type="button"
            class="button primary"
            aria-label={isPlaying ? 'Pause' : 'Play'}
            onClick={() => controls.toggle()}
          >
            {isPlaying ? <Pause size={20} /> : <Play size={20} />}
          </button>
          <IconButton
            icon={ChevronRight}
            label="Next move"
            isIdle={move === length}
            onClick={() => controls.goTo(move + 1)}
          />
          <IconButton
            icon={ChevronLast}
            label="To the end"
            isIdle={move === length}
            onClick={() => controls.goTo(length)}
          />
        </div>
        <div class="field">
          <input
            type="range"
            aria-label="Move"
            max={length}
            value={move}
            onInput={(event) => controls.goTo(event.currentTarget.valueAsNumber)}
          />
        </div>
      </TurnCard>
    </div>
  );
}
