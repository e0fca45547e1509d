import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { readSave } from '../../../logic/match/read-save';
import type { GameTypes } from '../../../logic/match/rules';
import type { Save } from '../../../logic/match/save';
import { hasFaults, nameFault, sameName } from '../../../logic/players/accounts';
import { namedKey } from '../../../logic/players/keys';
import { gameTitle, namedGame } from '../../../logic/players/named';
import { msg, sentences } from '../../../logic/text/message';
import { randomId } from '../../../platform/entropy';
import { t } from '../../../platform/language';
import { accounts } from '../../../platform/players/current-player';
import { heldGames, sharedWith, type HeldGame } from '../../../platform/players/held-games';
import { storageFault, store } from '../../../platform/storage/storage';
import { confirmLoss, showDialog } from '../../../ui/dialogs/dialogs';
import { Form, TextField, type Answers, type Reply } from '../../../ui/players/form';
import { NamedList, type SavedGame, type SavedGames } from '../../../ui/players/named-list';
import { notify } from '../../../ui/shell/notices';
import { stamped } from '../keep';
import { captionOf } from './game-in-progress';
import type { Lobby } from './lobby';
import { LOBBY } from './stored-game';

/** Asks for a name, and keeps a copy of a game under it. */
export async function keepUnderName<G extends GameTypes>(lobby: Lobby<G>, save: Save<G>): Promise<void> {
  const submit = async ({ text }: Answers): Promise<Reply> => {
    const name = text('name').trim();
    const old = (await list(lobby)).own.find((other) => sameName(t(other.title), name));
    const holds = old && msg('“{title}” holds: {caption}.', { title: old.title, caption: old.caption });
    const isAgreed = !holds || (await confirmLoss(msg('Replace the saved game?'), holds, msg('Replace')));
    const faults = { name: nameFault(name) ?? (isAgreed ? null : msg('Choose another name.')) };
    const named = namedGame({ name }, stamped(lobby.game, { ...save, owner: lobby.owner }));
    if (!hasFaults(faults)) await store.set(old?.key ?? namedKey(lobby.owner, save.game, randomId()), named);
    return { faults };
  };
  const isKept = await showDialog<true>(msg('Save under a name'), (answer) => (
    <Form action={t('Save')} submit={submit} done={() => answer(true)}>
      <TextField name="name" label={t('Name of the game')} autocomplete="off" autofocus />
    </Form>
  ));
  if (isKept) notify(LOBBY, { text: msg('Saved. You will find it under Saved games.'), tone: 'news' });
}

/** Lists the player's saved games of this kind, and other people's in which they have a seat. */
export async function showNamedGames<G extends GameTypes>(lobby: Lobby<G>): Promise<void> {
  const fail = (error: unknown): void =>
    notify(LOBBY, { text: sentences(msg('Saved games could not be reached.'), storageFault(error)) });
  const games = signal(await list(lobby).catch((error: unknown) => (fail(error), { own: [], shared: [] })));
  const remove = async ({ key, title }: SavedGame): Promise<void> => {
    const text = msg('“{title}” will be gone.', { title });
    if (!(await confirmLoss(msg('Delete this saved game?'), text, msg('Delete')))) return;
    await store.remove(key);
    games.value = await list(lobby);
  };
  const Body = ({ load }: { readonly load: (game: SavedGame) => void }): VNode => (
    <NamedList {...games.value} load={load} remove={(game) => void remove(game).catch(fail)} />
  );
  const chosen = await showDialog<SavedGame>(msg('Saved games'), (answer) => <Body load={answer} />);
  if (chosen === null) return;
  if (chosen.label === null) await lobby.resume(chosen.owner);
  else await lobby.open(chosen.title, readSave(lobby.game, chosen.save));
}

async function list<G extends GameTypes>({ owner, game }: Lobby<G>): Promise<SavedGames> {
  const held = await store.atomically((records) => heldGames(records, game.rules.id));
  const own = held.filter((some) => some.owner === owner && some.label !== null);
  const shared = sharedWith(owner, held).filter(({ label, save }) => label !== null || save.outcome === null);
  const described = (some: HeldGame): SavedGame => ({
    ...some,
    title: gameTitle(some.label, some.save.seats, accounts.peek()),
    caption: captionOf(game, some.save),
  });
  return {
    own: own.toSorted((a, b) => b.save.savedAt - a.save.savedAt).map(described),
    shared: shared.map(described),
  };
}
