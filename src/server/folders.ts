import { fileURLToPath } from 'node:url';

// These are relative to the bundle, all of whose files lie in one folder.

export const APP_FOLDER = fileURLToPath(new URL('../dist/', import.meta.url));

export const BOT_PROGRAM = fileURLToPath(new URL('./bot-process.js', import.meta.url));
