import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { isLikely, nameOf, type Who } from '../../logic/players/people';
import { counted } from '../../logic/text/words';
import { guestsOf } from '../../platform/players/belongings';
import { Tick } from '../../ui/players/form';
import { useStored } from '../shared/loading';

/** The choice of which guests' games an account keeps. Each box follows the account's name until it is changed. */
export interface GuestGames {
  keptBy(name: string): Who[];
  boxesFor(name: string): VNode | null;
}

export function useGuestGames(): GuestGames {
  const read = useStored(guestsOf);
  // With storage blocked there is nothing to keep, and the form says why it cannot be done.
  const guests = read?.ok ? read.value : [];
  const choices = useSignal<Readonly<Record<Who, boolean>>>({});
  const isKept = (who: Who, name: string): boolean => choices.value[who] ?? isLikely(who, name);
  return {
    keptBy: (name) => guests.map(({ who }) => who).filter((who) => isKept(who, name)),
    boxesFor: (name) =>
      guests.length === 0 ? null : (
        <>
          <p class="eyebrow">Keep what you earned as a guest</p>
          {guests.map(({ who, games, points }) => (
            <Tick
              key={who}
              label={`Played as ${nameOf(who, [])}`}
              note={`${counted(games, 'game')}, ${counted(points, 'point')}`}
              isTicked={isKept(who, name)}
              onChange={(isTicked) => (choices.value = { ...choices.value, [who]: isTicked })}
            />
          ))}
        </>
      ),
  };
}
