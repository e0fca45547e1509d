import { expose } from 'comlink';
import { looksLikeFen, pageOf, saveOf, type Page } from '../../logic/chess/collection';
import { listGames, MAX_PGN_BYTES } from '../../logic/chess/pgn';
import type { WrittenGame } from '../../logic/chess/pgn-text';
import type { ChessGame } from '../../logic/chess/types';
import type { Save } from '../../logic/match/save';
import { accept, type Result } from '../../logic/result';
import { decodeText } from '../../logic/text/decode';
import { readBytes } from '../../platform/files';

const LONGEST_FEN_FILE = 400;

let games: readonly WrittenGame[] = [];

// A large file's games stay here, and the page gets only those that it shows.
const librarian = {
  /** How many games a file has, or else its FEN. */
  async open(file: File): Promise<Result<number | string>> {
    const bytes = await readBytes(file, MAX_PGN_BYTES);
    if (!bytes.ok) return bytes;
    const text = file.size < LONGEST_FEN_FILE ? decodeText(bytes.value).trim() : '';
    if (looksLikeFen(text)) return accept(text);
    const listed = listGames(bytes.value);
    games = listed.ok ? listed.value : [];
    return listed.ok ? accept(games.length) : listed;
  },
  page: (search: string, count: number): Page => pageOf(games, search, count),
  game: (place: number): Result<Save<ChessGame>> => saveOf(games[place]),
};

export type Librarian = typeof librarian;

expose(librarian);
