import { preference } from '../storage/preference';

/** Whether the tables that are opened on this device allow hints. */
export const tablesAllowHints = preference('table-hints', false);
