import { createReadStream } from 'node:fs';
import { accept, refuse, type Result } from '../logic/result';
import { verbatim } from '../logic/text/message';

/** The name that stands for standard input. */
export const STANDARD_INPUT = '-';

const CAUSES: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'You may not read it.',
};

/** A file's bytes. Reading stops just past the limit, which is enough for a reader to refuse it. */
export async function readInput(file: string, limit: number): Promise<Result<Uint8Array>> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  try {
    const stream: AsyncIterable<Uint8Array> =
      file === STANDARD_INPUT ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > limit) break;
    }
    return accept(Buffer.concat(chunks));
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'an unknown cause';
    return refuse(verbatim(CAUSES[code] ?? `It could not be read (${code}).`));
  }
}
