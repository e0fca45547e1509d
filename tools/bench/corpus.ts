import { join } from 'node:path';
import type { Figure } from './report';

export function corpusPath(file: string): string {
  return join(process.env['PARLOUR_CORPUS'] ?? '../shared/corpus', file);
}

export function unmeasured(name: string): Figure {
  return {
    name,
    measured: 'not measured',
    against: 'set PARLOUR_CORPUS to the folder that holds the corpus',
  };
}
