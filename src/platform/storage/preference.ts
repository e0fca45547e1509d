import { signal, type Signal } from '@preact/signals';
import { localNote } from './local-notes';

/** A switch that this device remembers. */
export function preference(name: string, fallback: boolean): Signal<boolean> {
  const note = localNote(name);
  const stored = note.read();
  const isOn = signal(typeof stored === 'boolean' ? stored : fallback);
  isOn.subscribe((value) => value === (note.read() ?? fallback) || note.write(value));
  return isOn;
}
