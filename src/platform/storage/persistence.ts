import { signal } from '@preact/signals';

/** Whether the browser has promised not to clear Parlour's storage by itself. Null where it cannot be asked. */
export const isPersistent = signal<boolean | null>(null);

let hasAsked = false;

export function checkPersistence(): Promise<void> {
  return settle('persisted');
}

export function askForPersistence(): Promise<void> {
  hasAsked = true;
  return settle('persist');
}

/** Some browsers put the question to the user, so it waits until there is something to lose. */
export function askOnceForPersistence(): void {
  if (!hasAsked) void askForPersistence();
}

// A plain-http page has no `navigator.storage`.
async function settle(question: 'persist' | 'persisted'): Promise<void> {
  if ('storage' in navigator) isPersistent.value = await navigator.storage[question]().catch(() => null);
}
