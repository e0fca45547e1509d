import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { readSave } from '../../logic/match/read-save';
import type { GameTypes } from '../../logic/match/rules';
import type { Save } from '../../logic/match/save';
import { hasFaults, nameFault, sameName, type FieldFaults } from '../../logic/players/accounts';
import { namedKey } from '../../logic/players/keys';
import { namedSchema, type NamedGame } from '../../logic/players/named';
import { randomId } from '../../platform/entropy';
import { storageFault, store } from '../../platform/storage';
import { confirmLoss, showDialog } from '../../ui/dialogs';
import { notify } from '../../ui/notices';
import { Entry, Form, type Answers } from '../../ui/players/form';
import { NamedList } from '../../ui/players/named-list';
import { stamped } from '../game';
import type { Lobby } from '../lobby';

type Listed = NamedGame & { readonly key: string };

const TOPIC = 'lobby';

/** Asks for a name, and keeps a copy of a game under it. */
export async function keepUnderName<G extends GameTypes>(lobby: Lobby<G>, save: Save<G>): Promise<void> {
  const submit = async ({ text }: Answers): Promise<{ faults: FieldFaults }> => {
    const name = text('name').trim();
    const old = (await list(lobby)).find((other) => sameName(other.name, name));
    const isAgreed =
      !old ||
      (await confirmLoss('Replace the saved game?', `“${old.name}” holds: ${old.save.caption}.`, 'Replace'));
    const faults = { name: nameFault(name) ?? (isAgreed ? null : 'Choose another name.') };
    const named = { version: 1, name, save: stamped(lobby.game, save) };
    if (!hasFaults(faults)) await store.set(old?.key ?? namedKey(lobby.owner, save.game, randomId()), named);
    return { faults };
  };
  const isKept = await showDialog<true>('Save under a name', (answer) => (
    <Form action="Save" submit={submit} done={() => answer(true)}>
      <Entry name="name" label="Name of the game" autocomplete="off" autofocus />
    </Form>
  ));
  if (isKept) notify(TOPIC, { text: 'Saved. You will find it under Saved games.', tone: 'news' });
}

/** Lists the player's saved games of this kind, to load or delete. */
export async function showNamedGames<G extends GameTypes>(lobby: Lobby<G>): Promise<void> {
  const fail = (error: unknown): void =>
    notify(TOPIC, { text: `Saved games could not be reached. ${storageFault(error)}` });
  const games = signal(await list(lobby).catch((error: unknown) => (fail(error), [])));
  const remove = async ({ key, name }: Listed): Promise<void> => {
    if (!(await confirmLoss('Delete this saved game?', `“${name}” will be gone.`, 'Delete'))) return;
    await store.remove(key);
    games.value = await list(lobby);
  };
  const Body = ({ load }: { readonly load: (game: Listed) => void }): VNode => (
    <NamedList games={games.value} load={load} remove={(game) => void remove(game).catch(fail)} />
  );
  const chosen = await showDialog<Listed>('Saved games', (answer) => <Body load={answer} />);
  if (chosen) await lobby.open(chosen.name, readSave(lobby.game, chosen.save));
}

async function list<G extends GameTypes>({ owner, game }: Lobby<G>): Promise<Listed[]> {
  return [...(await store.under(namedKey(owner, game.rules.id)))]
    .flatMap(([key, named]) => (v.is(namedSchema, named) ? { ...named, key } : []))
    .toSorted((a, b) => b.save.savedAt - a.save.savedAt);
}
