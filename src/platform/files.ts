import { accept, refuse, type Result } from '../logic/result';
import { msg } from '../logic/text/message';

const REVOKE_AFTER_MS = 60_000;

/** Hands a value to the user as a JSON file, named for today. */
export function downloadJson(stem: string, value: unknown): void {
  download(dated(stem, 'json'), new Blob([JSON.stringify(value)], { type: 'application/json' }));
}

/** The same for lines of CSV. Without the byte-order mark, Excel would garble accents. */
export function downloadCsv(stem: string, lines: Iterable<string>): void {
  download(dated(stem, 'csv'), new Blob([['\uFEFF', ...lines].join('')], { type: 'text/csv' }));
}

/** A file's name, with today's date in it. */
export function dated(stem: string, extension: string): string {
  return `parlour-${stem}-${new Date().toLocaleDateString('sv')}.${extension}`;
}

/** Hands the user a file. */
export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Safari reads the address only after the user has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

/** A file's bytes, unless it is over the limit or cannot be read. */
export async function readBytes(file: File, limit: number): Promise<Result<Uint8Array<ArrayBuffer>>> {
  if (file.size > limit)
    return refuse(msg('It is larger than the limit of {limit, number} MB.', { limit: limit / 1_000_000 }));
  try {
    return accept(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return refuse(msg('The browser could not read it.'));
  }
}

/** Lets the user choose a file. Call it soon after a tap or a key, or the browser will refuse. */
export function pickFile(picked: (file: File) => void, types = ''): void {
  choose({ accept: types }, ([file]) => picked(file));
}

/** The same for several files. */
export function pickFiles(picked: (files: File[]) => void): void {
  choose({ multiple: true }, picked);
}

/** Hears of files dropped anywhere on the page, until the returned function is called. */
export function watchDrops(dropped: (files: File[]) => void): () => void {
  const stopping = new AbortController();
  const hear = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    document.documentElement.toggleAttribute('data-dropping', event.type === 'dragover');
    if (event.type === 'drop' && event.dataTransfer.files.length > 0) dropped([...event.dataTransfer.files]);
  };
  for (const type of ['dragover', 'dragleave', 'drop'] as const)
    window.addEventListener(type, hear, stopping);
  return () => stopping.abort();
}

function choose(
  options: Partial<Pick<HTMLInputElement, 'accept' | 'multiple'>>,
  picked: (files: File[]) => void,
): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true }, options);
  const done = (): void => {
    input.remove();
    if (input.files?.length) picked([...input.files]);
  };
  for (const type of ['change', 'cancel']) input.addEventListener(type, done);
  // Safari sends no events to an input that is not in the page.
  document.body.appendChild(input).click();
}
