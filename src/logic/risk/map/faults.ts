import { quoted } from '../../text/words';
import type { Entry } from './types';

/** What can make a map unplayable. */
export type ErrorCode =
  | 'unreadable-file'
  | 'empty-file'
  | 'not-a-map'
  | 'too-large'
  | 'missing-section'
  | 'bad-continent-line'
  | 'bad-territory-line'
  | 'no-continents'
  | 'no-territories'
  | 'duplicate-continent'
  | 'duplicate-territory'
  | 'unknown-continent'
  | 'unknown-neighbour'
  | 'too-few-territories'
  | 'map-not-connected'
  | 'one-way-trap'
  | 'empty-continent'
  | 'continent-not-connected';

/** What is odd about a map but does not stop play. */
export type WarningCode =
  | 'one-way-border'
  | 'self-loop'
  | 'repeated-neighbour'
  | 'neighbour-case-mismatch'
  | 'continent-case-mismatch'
  | 'shared-coordinates'
  | 'all-zero-coordinates'
  | 'no-map-section'
  | 'unknown-section'
  | 'repeated-section'
  | 'continent-not-connected';

/** One thing wrong with a map, and the line of the file that it is on. */
export interface Fault<Code = ErrorCode | WarningCode> {
  readonly code: Code;
  readonly message: string;
  readonly line?: number;
  /** What the editor marks. The first is the one on that line. */
  readonly about?: readonly Entry[];
}

type Where = number | readonly Entry[];

const NAMES_SHOWN = 5;

/** Collects every fault of a map, so that they can all be reported at once. */
export class Faults {
  readonly errors: Fault<ErrorCode>[] = [];
  readonly warnings: Fault<WarningCode>[] = [];

  error(code: ErrorCode, message: string, where?: Where): void {
    this.errors.push({ code, message, ...placed(where) });
  }

  warn(code: WarningCode, message: string, where?: Where): void {
    this.warnings.push({ code, message, ...placed(where) });
  }
}

/** The first few of some names, and how many more there are. */
export function someOf(names: readonly string[]): string {
  const more = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).map(quoted).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** A fault as one line for people. */
export function describeFault({ message, line }: Fault): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}

function placed(where: Where | undefined): Pick<Fault, 'line' | 'about'> {
  return typeof where === 'object' ? { line: where[0].line, about: where } : { line: where };
}
