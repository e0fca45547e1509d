import { useSignal, type Signal } from '@preact/signals';
import { useCallback, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { queryOf, type FormDefinition, type Query } from '../../logic/match/options';
import type { Player } from '../../logic/match/players';
import { chosen, readSeating, REMOTE, seated, seatingQuery } from '../../logic/players/seating';
import type { Message } from '../../logic/text/message';
import { chosenServer, probe } from '../../platform/online/server';
import { accounts, owner } from '../../platform/players/current-player';
import { resultFor } from '../../platform/players/results';
import { localNote } from '../../platform/storage/local-notes';
import { noteName } from '../../platform/storage/saves';
import type { FieldsOf } from '../../ui/forms/set-up-form';
import { useLoaded, useStored } from './loading';

interface SetUpState<SetUp> {
  readonly setUp: Signal<SetUp>;
  readonly fields: FieldsOf<SetUp>;
  readonly linkFaults: readonly Message[];
  /** Keeps the choices for the next game, and gives the players that they seat. */
  readonly settle: () => readonly Player[];
}

/** A set-up form's choices, which open as the link or the last game had them. */
export function useSetUp<SetUp extends object>(
  game: string,
  form: FormDefinition<SetUp>,
  link: Query,
): SetUpState<SetUp> {
  // Choices are kept as the query of a link to them, so they are checked the same way when read.
  const note = localNote(`set-up:${noteName(game, owner.peek())}`);
  const choices = useMemo(() => {
    const last = note.read();
    return Object.keys(link).length === 0 && v.is(v.record(v.string(), v.string()), last) ? last : link;
  }, [form, link]);
  const opening = useMemo(() => form.read(choices), [form, choices]);
  const setUp = useSignal(opening.values);
  const seating = useSignal(readSeating(choices, form.names(opening.values), form.remoteSeats?.(choices)));
  const places = form.remoteSeats
    ? seating.value
    : seating.value.map((id) => (id === REMOTE ? undefined : id));
  const players = seated(form.players(setUp.value), places, accounts.value, owner.value);
  const isOnline = players.some(({ isRemote }) => isRemote);
  const server = useLoaded(
    useCallback(async () => (isOnline ? probe(await chosenServer()) : null), [isOnline]),
  );
  const seats: FieldsOf<SetUp>['seats'] = {
    players,
    serverFault: isOnline && server && !server.ok ? server.reason : null,
    choose: (seat, id) => void (seating.value = chosen(seating.value, seat, id)),
    setRemote(seat, isRemote) {
      if (isRemote !== (seating.value[seat] === REMOTE))
        seating.value = chosen(seating.value, seat, isRemote ? REMOTE : undefined);
    },
    remove: (seat) => void (seating.value = seating.value.toSpliced(seat, 1)),
  };
  return {
    setUp,
    fields: { setUp: setUp.value, seats, change: (change) => (setUp.value = { ...setUp.value, ...change }) },
    linkFaults: opening.faults,
    settle: () => {
      note.write({ ...(form.write ?? queryOf)(setUp.value), ...seatingQuery(seating.value) });
      return seats.players;
    },
  };
}

/** Whether the first of some players has a result for a day's game. */
export function useHasResult(origin: string, seats: readonly Player[]): boolean {
  const read = useStored(useCallback((records) => resultFor(records, { id: origin, seats }), [origin]));
  return read?.ok === true && read.value !== null;
}
