import * as v from 'valibot';
import type { Migration } from '../../match/rules';

const states = v.object({ start: v.looseObject({}), snapshot: v.looseObject({}) });

/** Version 1 let play go on in a dead position, so its logs can only be replayed by that rule. */
const playOnWhenDead: Migration = (save) =>
  v.is(states, save)
    ? {
        ...save,
        start: { ...save.start, playsOnWhenDead: true },
        snapshot: { ...save.snapshot, playsOnWhenDead: true },
      }
    : save;

/** The upgrades of chess saves, oldest first. */
export const MIGRATIONS: readonly Migration[] = [playOnWhenDead];
