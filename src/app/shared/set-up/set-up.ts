import { useSignal, type Signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Query } from '../../../logic/match/link';
import type { Player } from '../../../logic/match/players';
import type { Message } from '../../../logic/text/message';
import type { FieldsOf } from '../../../ui/forms/set-up-form';
import { openingChoices, rememberChoices } from './last-set-up';
import { useSeats } from './seats';

/** How a game's set-up is read from a link, written back to one, and seated. */
export interface SetUpKind<SetUp> {
  readonly game: string;
  readonly read: (choices: Query) => { readonly setUp: SetUp; readonly faults: readonly Message[] };
  readonly write: (setUp: SetUp) => Query;
  /** The name that was typed for each seat. */
  readonly names: (setUp: SetUp) => readonly string[];
  readonly players: (setUp: SetUp) => readonly Player[];
}

interface SetUpState<SetUp> {
  readonly setUp: Signal<SetUp>;
  readonly fields: FieldsOf<SetUp>;
  readonly linkFaults: readonly Message[];
  /** Keeps the choices for the next game, and gives the players that they seat. */
  readonly settle: () => readonly Player[];
}

/** A set-up form's choices, which open as the link or the last game had them. */
export function useSetUp<SetUp>(kind: SetUpKind<SetUp>, link: Query): SetUpState<SetUp> {
  const choices = useMemo(() => openingChoices(kind.game, link), [kind, link]);
  const opening = useMemo(() => kind.read(choices), [kind, choices]);
  const setUp = useSignal(opening.setUp);
  const seats = useSeats(choices, kind.names(opening.setUp), kind.players(setUp.value));
  return {
    setUp,
    fields: { setUp: setUp.value, seats, change: (change) => (setUp.value = { ...setUp.value, ...change }) },
    linkFaults: opening.faults,
    settle: () => {
      rememberChoices(kind.game, { ...kind.write(setUp.value), ...seats.query });
      return seats.players;
    },
  };
}
