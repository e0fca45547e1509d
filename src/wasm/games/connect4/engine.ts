import * as v from 'valibot';
import type { Engine, StartEngine } from '../../../logic/games/connect4/solver/solver';

const NAMES = ['allocate', 'clear', 'nodeCount', 'wasStopped', 'bound', 'columnReaching'] as const;

const engineSchema = v.custom<Engine>((found) =>
  v.is(v.object(v.entriesFromList(NAMES, v.function())), found),
);

/** The solver's search, from its compiled file. */
export function engineFrom(bytes: Uint8Array<ArrayBuffer>): StartEngine {
  return (imports) =>
    v.parse(engineSchema, new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports);
}
