import { accept, refuse, type Result } from '../logic/result';

const REVOKE_AFTER_MS = 60_000;

/** Hands a value to the user as a JSON file, named for today. */
export function downloadJson(stem: string, value: unknown): void {
  download(stem, 'json', new Blob([JSON.stringify(value)], { type: 'application/json' }));
}

/** The same for lines of CSV. Without the byte-order mark, Excel would garble accents. */
export function downloadCsv(stem: string, lines: Iterable<string>): void {
  download(stem, 'csv', new Blob([['\uFEFF', ...lines].join('')], { type: 'text/csv' }));
}

function download(stem: string, extension: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `parlour-${stem}-${new Date().toLocaleDateString('sv')}.${extension}`;
  link.click();
  // Safari reads the address only after the user has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

/** A file's bytes, unless it is over the limit or cannot be read. */
export async function readBytes(file: File, limit: number): Promise<Result<Uint8Array>> {
  if (file.size > limit) return refuse(`It is larger than the limit of ${limit / 1_000_000} MB.`);
  try {
    return accept(new Uint8Array(await file.arrayBuffer()));
  } catch {
    return refuse('The browser could not read it.');
  }
}

/** Lets the user choose a file. Call it soon after a tap or a key, or the browser will refuse. */
export function pickFile(picked: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  const done = (): void => {
    input.remove();
    const file = input.files?.item(0);
    if (file) picked(file);
  };
  for (const type of ['change', 'cancel']) input.addEventListener(type, done);
  // Safari sends no events to an input that is not in the page.
  document.body.appendChild(input).click();
}
