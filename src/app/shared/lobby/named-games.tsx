import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { readSave } from '../../../logic/match/read-save';
import type { GameTypes } from '../../../logic/match/rules';
import type { Save } from '../../../logic/match/save';
import { hasFaults, nameFault, sameName, type FieldFaults } from '../../../logic/players/accounts';
import { namedKey } from '../../../logic/players/keys';
import { namedGame } from '../../../logic/players/named';
import { randomId } from '../../../platform/entropy';
import { heldGames, sharedWith, type HeldGame } from '../../../platform/players/held-games';
import { storageFault, store } from '../../../platform/storage/storage';
import { confirmLoss, showDialog } from '../../../ui/dialogs/dialogs';
import { notify } from '../../../ui/shell/notices';
import { Entry, Form, type Answers } from '../../../ui/players/form';
import { NamedList, type SavedGames } from '../../../ui/players/named-list';
import { stamped } from '../game';
import type { Lobby } from './lobby';

const TOPIC = 'lobby';

/** Asks for a name, and keeps a copy of a game under it. */
export async function keepUnderName<G extends GameTypes>(lobby: Lobby<G>, save: Save<G>): Promise<void> {
  const submit = async ({ text }: Answers): Promise<{ faults: FieldFaults }> => {
    const name = text('name').trim();
    const old = (await list(lobby)).own.find((other) => sameName(other.name ?? '', name));
    const isAgreed =
      !old ||
      (await confirmLoss('Replace the saved game?', `“${old.name}” holds: ${old.save.caption}.`, 'Replace'));
    const faults = { name: nameFault(name) ?? (isAgreed ? null : 'Choose another name.') };
    const named = namedGame(name, stamped(lobby.game, { ...save, owner: lobby.owner }));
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

/** Lists the player's saved games of this kind, and other people's in which they have a seat. */
export async function showNamedGames<G extends GameTypes>(lobby: Lobby<G>): Promise<void> {
  const fail = (error: unknown): void =>
    notify(TOPIC, { text: `Saved games could not be reached. ${storageFault(error)}` });
  const games = signal(await list(lobby).catch((error: unknown) => (fail(error), { own: [], shared: [] })));
  const remove = async ({ key, name }: HeldGame): Promise<void> => {
    if (!(await confirmLoss('Delete this saved game?', `“${name}” will be gone.`, 'Delete'))) return;
    await store.remove(key);
    games.value = await list(lobby);
  };
  const Body = ({ load }: { readonly load: (game: HeldGame) => void }): VNode => (
    <NamedList {...games.value} load={load} remove={(game) => void remove(game).catch(fail)} />
  );
  const chosen = await showDialog<HeldGame>('Saved games', (answer) => <Body load={answer} />);
  if (chosen === null) return;
  if (chosen.name === null) await lobby.resume(chosen.owner);
  else await lobby.open(chosen.name, readSave(lobby.game, chosen.save));
}

async function list<G extends GameTypes>({ owner, game }: Lobby<G>): Promise<SavedGames> {
  const held = await store.atomically((records) => heldGames(records, game.rules.id));
  return {
    own: held
      .filter((some) => some.owner === owner && some.name !== null)
      .toSorted((a, b) => b.save.savedAt - a.save.savedAt),
    shared: sharedWith(owner, held).filter(({ name, save }) => name !== null || save.outcome === null),
  };
}
