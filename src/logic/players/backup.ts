import * as v from 'valibot';
import { accept, refuse, type Result } from '../result';
import { parse, wholeNumber } from '../schema';
import { readJson } from '../text/json';
import { msg } from '../text/message';
import { TOTALS } from './keys';

// Pages, workers and Node all have these, but the language's own library does not declare them.
declare function btoa(bytes: string): string;
declare function atob(text: string): string;

/** Stored values, by their keys. */
export type Contents = ReadonlyMap<string, unknown>;

/** The largest backup that is read, in bytes. */
export const MAX_BACKUP_BYTES = 500_000_000;

const FORMAT = 'parlour-backup';
const VERSION = 1;
const NOT_ONE = msg('It is not a Parlour backup.');
const CHUNK = 0x6000;
const DERIVED = [TOTALS, 'map-thumbnail:'];

const schema = v.object({
  records: v.array(
    v.union([
      v.object({ key: v.string(), type: v.picklist(['Uint8Array', 'Uint16Array']), base64: v.string() }),
      v.object({ key: v.string(), value: v.unknown() }),
    ]),
  ),
});

/** Everything that is stored, as the pieces of a JSON file with a record on each line. */
export function writeBackup(contents: Contents, now: number): string[] {
  const lines = [...contents]
    .filter(([key]) => !isDerived(key))
    .map(([key, value]) => JSON.stringify({ key, ...packed(value) }));
  const head = `{"format":"${FORMAT}","version":${VERSION},"createdAt":${now},"records":[`;
  return [head, ...lines.map((line, place) => `${place > 0 ? ',' : ''}\n${line}`), '\n]}\n'];
}

/** What a backup holds. Its records are not checked yet. */
export function readBackup(bytes: Uint8Array): Result<Contents> {
  const file = readJson(bytes, FORMAT, NOT_ONE);
  if (!file.ok) return file;
  if (!v.is(v.object({ format: v.literal(FORMAT) }), file.value)) return refuse(NOT_ONE);
  if (v.is(v.object({ version: wholeNumber(VERSION + 1) }), file.value))
    return refuse(msg('It was made by a newer version of Parlour. Update the app to open it.'));
  const parsed = parse(schema, file.value);
  if (!parsed.ok) return refuse(msg('It is damaged: {cause}.', { cause: parsed.reason }));
  const records = parsed.value.records.filter(({ key }) => !isDerived(key));
  return accept(
    new Map(records.map((record) => [record.key, 'type' in record ? unpacked(record) : record.value])),
  );
}

function isDerived(key: string): boolean {
  return DERIVED.some((prefix) => key.startsWith(prefix));
}

function packed(value: unknown): object {
  if (!(value instanceof Uint8Array || value instanceof Uint16Array)) return { value };
  const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  const chunks = Array.from({ length: Math.ceil(bytes.length / CHUNK) }, (_, chunk) =>
    btoa(String.fromCharCode(...bytes.subarray(chunk * CHUNK, (chunk + 1) * CHUNK))),
  );
  return { type: value instanceof Uint8Array ? 'Uint8Array' : 'Uint16Array', base64: chunks.join('') };
}

/** Null if the text is damaged. */
function unpacked({ type, base64 }: Record<'type' | 'base64', string>): Uint8Array | Uint16Array | null {
  try {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length).map((_, place) => text.charCodeAt(place));
    return type === 'Uint8Array' ? bytes : new Uint16Array(bytes.buffer);
  } catch {
    return null;
  }
}
