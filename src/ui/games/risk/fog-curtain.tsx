import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { humansPlaying } from '../../../logic/games/risk/board';
import type { Risk } from '../../../logic/games/risk/types';
import type { Frame } from '../../../logic/host/protocol';
import { playerName } from '../../../logic/match/players';
import { t } from '../../../platform/language';
import { clearAnnouncements } from '../../shell/announcer';
import { Emblem } from './emblem';

/** In fog, covers the table while the screen passes from one person to the next. */
export function FogCurtain({ frame: { view, seats } }: { readonly frame: Frame<Risk> }): VNode | null {
  const sharers = humansPlaying(view).filter((seat) => seats[seat].isMine);
  const { seat } = view;
  if (view.hasLand === null || seat === null || sharers.length < 2) return null;
  return <Curtain key={seat} name={t(playerName(seats[seat]))} colour={view.colours[seat]} />;
}

function Curtain({ name, colour }: { readonly name: string; readonly colour: number }): VNode | null {
  const isDrawn = useSignal(true);
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    clearAnnouncements();
    opener.current?.focus();
  }, []);
  if (!isDrawn.value) return null;
  return (
    <section class="card stack fog-curtain" aria-label={t('Pass the screen')}>
      <Emblem colour={colour} size={56} />
      <div role="status">
        <h2>{t('Pass the screen to {name}', { name })}</h2>
        <p class="muted">{t('Everyone else, look away.')}</p>
      </div>
      <button ref={opener} type="button" class="button primary" onClick={() => (isDrawn.value = false)}>
        {t('Show my map')}
      </button>
    </section>
  );
}
