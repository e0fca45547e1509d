import { useSignal, type Signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Query } from '../../../logic/match/link';
import type { Player } from '../../../logic/match/players';
import { chosen, readSeating, seated, seatingQuery } from '../../../logic/players/seating';
import type { Message } from '../../../logic/text/message';
import { accounts, owner } from '../../../platform/players/current-player';
import { localNote } from '../../../platform/storage/local-notes';
import { noteName } from '../../../platform/storage/saves';
import type { FieldsOf } from '../../../ui/forms/set-up-form';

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
  // Choices are kept as the query of a link to them, so they are checked the same way when read.
  const note = localNote(`set-up:${noteName(kind.game, owner.peek())}`);
  const choices = useMemo(() => {
    const last = note.read();
    return Object.keys(link).length === 0 && v.is(v.record(v.string(), v.string()), last) ? last : link;
  }, [kind, link]);
  const opening = useMemo(() => kind.read(choices), [kind, choices]);
  const setUp = useSignal(opening.setUp);
  const seating = useSignal(readSeating(choices, kind.names(opening.setUp)));
  const seats: FieldsOf<SetUp>['seats'] = {
    players: seated(kind.players(setUp.value), seating.value, accounts.value, owner.value),
    choose: (seat, id) => void (seating.value = chosen(seating.value, seat, id)),
    remove: (seat) => void (seating.value = seating.value.toSpliced(seat, 1)),
  };
  return {
    setUp,
    fields: { setUp: setUp.value, seats, change: (change) => (setUp.value = { ...setUp.value, ...change }) },
    linkFaults: opening.faults,
    settle: () => {
      note.write({ ...kind.write(setUp.value), ...seatingQuery(seating.value) });
      return seats.players;
    },
  };
}
