/** A note that is written at once, for the moment when a page closes and IndexedDB would be too late. */
export interface Jotter {
  read(): unknown;
  write(note: unknown): void;
  erase(): void;
}

/** A jotter is a second line of defence, so its own failures are not reported. */
export function jotter(name: string, paper = (): Storage => localStorage): Jotter {
  const key = `parlour:${name}`;
  return {
    read: () => quietly((): unknown => JSON.parse(paper().getItem(key) ?? 'null')),
    write: (note) => quietly(() => paper().setItem(key, JSON.stringify(note))),
    erase: () => quietly(() => paper().removeItem(key)),
  };
}

/** Erases every note whose name holds some text. */
export function eraseNotes(about: string): void {
  for (const key of quietly(() => Object.keys(localStorage)) ?? [])
    if (key.includes(about)) localStorage.removeItem(key);
}

function quietly<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
