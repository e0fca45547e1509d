import { useSignal, type Signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { parsedOrNull, type Schema } from '../../logic/schema';
import { keepPlace, placeOf } from '../../platform/navigation';

/** A signal that has its value again when Back, or a reload, returns to this page. */
export function usePlace<T>(name: string, schema: Schema<T>, first: T): Signal<T> {
  const state = useSignal(parsedOrNull(schema, placeOf(name)) ?? first);
  useLayoutEffect(() => state.subscribe((value) => keepPlace(name, value)), [state, name]);
  return state;
}
