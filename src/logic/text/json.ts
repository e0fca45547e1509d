import { accept, refuse, type Result } from '../result';
import { decodeText } from './decode';

/** A file's JSON, in whichever encoding an editor left it. Broken text with `mark` in it is one of ours, damaged. */
export function readJson(bytes: Uint8Array, mark: string, ifForeign: string): Result<unknown> {
  const text = decodeText(bytes).trim();
  if (text === '') return refuse('The file is empty.');
  try {
    return accept<unknown>(JSON.parse(text));
  } catch {
    return refuse(text.includes(mark) ? 'It is damaged: its text is cut short or garbled.' : ifForeign);
  }
}
