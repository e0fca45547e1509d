import { Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../platform/language';
import { IconButton } from '../forms/icon-button';
import { useLetterKeys } from './game-keys';
import '../cards/cards.css';

interface PauseButtonProps {
  readonly isPaused: boolean;
  readonly pause: (isPaused: boolean) => void;
}

/** Stops whatever runs by itself, a clock or the computers. Its key is P. */
export function PauseButton({ isPaused, pause }: PauseButtonProps): VNode {
  const toggle = (): void => pause(!isPaused);
  useLetterKeys({ p: toggle });
  return (
    <IconButton icon={isPaused ? Play : Pause} label={isPaused ? t('Resume') : t('Pause')} onClick={toggle} />
  );
}

/** Lies over a board while its clock is stopped. */
export function PauseCover({ carryOn }: { readonly carryOn: () => void }): VNode {
  return (
    <div class="pause-cover">
      <button type="button" class="button primary" onClick={carryOn}>
        <Play size={22} /> {t('Carry on')}
      </button>
    </div>
  );
}
