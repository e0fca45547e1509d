import type { ReadonlySignal } from '@preact/signals';
import { Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { msg, sentences, type Message } from '../../logic/text/message';
import { t } from '../../platform/language';
import { TurnCard } from '../cards/turn';
import { Scrubber } from '../review/scrubber';
import { StepButtons } from '../review/step-buttons';
import { useGameKeys } from '../table/game-keys';
import './players.css';

/** What a replay's card can see and ask for. */
export interface ReplayControls {
  readonly move: ReadonlySignal<number>;
  readonly length: number;
  readonly isPlaying: ReadonlySignal<boolean>;
  /** The move on show, in words. */
  readonly description: Message;
  goTo(move: number): void;
  toggle(): void;
}

export function ReplayCard({ controls }: { readonly controls: ReplayControls }): VNode {
  const { length } = controls;
  const move = controls.move.value;
  const isPlaying = controls.isPlaying.value;
  useGameKeys(({ key }) => {
    if (key === ' ') controls.toggle();
    return key === ' ';
  });
  return (
    <div class="replay">
      <TurnCard
        icon={null}
        headline={
          move === 0 ? msg('The start') : msg('Move {move, number} of {length, number}', { move, length })
        }
        detail={controls.description}
        refusal={null}
      >
        <StepButtons at={move} last={length} goTo={(wanted) => controls.goTo(wanted)}>
          <button
            type="button"
            class="button primary"
            aria-label={isPlaying ? t('Pause') : t('Play', undefined, 'replay')}
            onClick={() => controls.toggle()}
          >
            {isPlaying ? <Pause size={20} /> : <Play size={20} />}
          </button>
        </StepButtons>
        <Scrubber label={t('Move')} at={move} last={length} goTo={(wanted) => controls.goTo(wanted)} />
      </TurnCard>
    </div>
  );
}

export function CannotReplay({ reason }: { readonly reason: Message }): VNode {
  return (
    <main class="page">
      <p class="card fault" role="alert">
        {t(sentences(msg('This game cannot be replayed.'), reason))}
      </p>
    </main>
  );
}
