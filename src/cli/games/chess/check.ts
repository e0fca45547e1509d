import type { Command } from 'commander';
import { listGames, MAX_PGN_BYTES, readGame, type ReadGame } from '../../../logic/games/chess/pgn';
import type { Result } from '../../../logic/result';
import { english } from '../../../logic/text/translator';
import { readInput, STANDARD_INPUT } from '../../input';
import { print } from '../../output';

export function addChess(program: Command): void {
  program
    .command('chess')
    .description('check chess games')
    .command('check')
    .description('play through the games of PGN files')
    .argument('[FILE...]', 'the files; - or none reads standard input')
    .option('--json', 'print one JSON object for each game')
    .action(check);
}

async function check(files: readonly string[], { json }: { readonly json?: boolean }): Promise<void> {
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) {
    const report = (game: number, read: Result<ReadGame>): Promise<void> => {
      if (!read.ok) process.exitCode = 1;
      const fields = read.ok
        ? { plies: read.value.moves.length, fen: read.value.end }
        : { error: english(read.reason) };
      const words = read.ok
        ? `${read.value.moves.length} ${read.value.moves.length === 1 ? 'ply' : 'plies'}, ending at ${read.value.end}`
        : english(read.reason);
      return print(json ? JSON.stringify({ file, game, ...fields }) : `${file}, game ${game}: ${words}`);
    };
    const bytes = await readInput(file, MAX_PGN_BYTES);
    const games = bytes.ok ? listGames(bytes.value) : bytes;
    if (!games.ok) await report(1, games);
    else for (const [place, game] of games.value.entries()) await report(place + 1, readGame(game));
  }
}
