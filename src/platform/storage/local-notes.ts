/** A note that is written at once, for the moment when a page closes and IndexedDB would be too late. */
export interface LocalNote {
  read(): unknown;
  /** False if the browser would not take it. */
  write(note: unknown): boolean;
  erase(): void;
}

const PREFIX = 'parlour:';

/** A note is a second line of defence, so its own failures are not reported. */
export function localNote(name: string, storage = (): Storage => localStorage): LocalNote {
  const key = PREFIX + name;
  return {
    read: () => quietly((): unknown => JSON.parse(storage().getItem(key) ?? 'null')),
    write: (note) => quietly(() => (storage().setItem(key, JSON.stringify(note)), true)) ?? false,
    erase: () => quietly(() => storage().removeItem(key)),
  };
}

/** The names of all the notes. */
export function noteNames(): string[] {
  return (quietly(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
}

/** Erases every note whose name holds some text. */
export function eraseNotes(about: string): void {
  for (const name of noteNames()) if (name.includes(about)) localNote(name).erase();
}

function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
