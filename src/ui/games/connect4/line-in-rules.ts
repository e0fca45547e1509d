import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { DEFAULT_OPTIONS } from '../../../logic/games/connect4/rules';

/** How many in a row the Rules describe. Away from any board, it is the usual number. */
export const lineInRules = signal(DEFAULT_OPTIONS.line);

/** Has the Rules describe the game that is on the screen, for as long as it is. */
export function useLineInRules(line: number): void {
  useLayoutEffect(() => {
    lineInRules.value = line;
    return () => void (lineInRules.value = DEFAULT_OPTIONS.line);
  }, [line]);
}
