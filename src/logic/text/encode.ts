import { decodeText, WINDOWS_1252_FROM_0X80 } from './decode';

declare const TextEncoder: new () => { encode(text: string): Uint8Array<ArrayBuffer> };

/** Text as Windows-1252 if it fits and would be read back the same, or else as UTF-8. */
export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  const composed = text.normalize('NFC');
  const narrow = Uint8Array.from(composed, (letter) => {
    const place = WINDOWS_1252_FROM_0X80.indexOf(letter);
    return place < 0 ? letter.charCodeAt(0) : 0x80 + place;
  });
  return decodeText(narrow) === composed ? narrow : new TextEncoder().encode(text);
}
