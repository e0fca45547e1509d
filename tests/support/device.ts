import { currentKey } from '../../src/logic/players/keys';
import { SaveSlot } from '../../src/platform/storage/save-slot';

/** One browser's storage, in which tabs can be opened. */
export function device() {
  const disk = { records: new Map(), full: false, stalled: false, note: null };
  const under = async (prefix) =>
    structuredClone(new Map([...disk.records].filter(([key]) => key.startsWith(prefix))));
  const store = {
    get: async (key) => structuredClone(disk.records.get(key) ?? null),
    set: async (key, value) => {
      if (disk.stalled) await new Promise(() => (disk.stalled = false));
      if (disk.full) throw new Error('full');
      disk.records.set(key, structuredClone(value));
    },
    remove: async (key) => void disk.records.delete(key),
    under,
    keysUnder: async (prefix) => [...(await under(prefix)).keys()],
    atomically: (work) => work(store),
  };
  const localNote = {
    read: () => disk.note,
    write: (note) => Boolean((disk.note = structuredClone(note))),
    erase: () => (disk.note = null),
  };
  const openTab = (owner = 'guest') => {
    const reports = [];
    const slot = new SaveSlot(currentKey(owner, 'connect4'), store, localNote, ({ status }) =>
      reports.push(status),
    );
    const write = (save) => (slot.write(save), slot.flush());
    return { slot, reports, write };
  };
  const storedMoves = async () => (await openTab().slot.read())?.log.length;
  return { disk, store, openTab, storedMoves };
}
