import { Option, type Command } from 'commander';
import { BOTS } from '../../../logic/games/connect4/bot/bots';
import { EVERY_LEVEL, isLevel, PERFECT } from '../../../logic/games/connect4/bot/levels';
import { MAX_LIST_BYTES, readPositions, type Listed } from '../../../logic/games/connect4/solver/list';
import type { Oracle } from '../../../logic/games/connect4/solver/oracle';
import { PERFECT_MS, perfectMove } from '../../../logic/games/connect4/solver/perfect';
import { ANY_SCORE, RANGES } from '../../../logic/games/connect4/solver/solver';
import { startThinking } from '../../../logic/match/bot';
import { english } from '../../../logic/text/translator';
import { loadOracle } from '../../../server/games/connect4/oracle';
import { readInput, STANDARD_INPUT } from '../../input';
import { print, printError } from '../../output';

type Answer = (position: Listed, oracle: Oracle) => Promise<object> | object;

export function addConnect4(program: Command): void {
  const connect4 = program.command('connect4').description('solve positions of plain 7×6 Connect 4');
  const reader = (name: string, description: string): Command =>
    connect4
      .command(name)
      .description(description)
      .argument(
        '[FILE]',
        'a position a line, as the columns played; - or none reads standard input',
        STANDARD_INPUT,
      )
      .addHelpText('after', `\nExample: echo 4453 | parlour connect4 ${name}`)
      .option('--json', 'print one JSON object for each position');
  reader(
    'solve',
    'give the score for the side to move: 0 for a draw, else 22 less the winner’s counters, negative for a loss',
  )
    .option('--no-book', 'search even what the opening book knows')
    .action((file: string, { json, book }: { json?: boolean; book: boolean }) =>
      answerAll(file, json, solving(book)),
    );
  reader('move', 'give the column that the computer plays')
    .addOption(new Option('--level <L>', 'who plays').choices(EVERY_LEVEL).default(PERFECT))
    .action((file: string, { json, level }: { json?: boolean; level: string }) =>
      answerAll(file, json, moving(level)),
    );
}

function solving(usesBook: boolean): Answer {
  return ({ position }, { solver, book }) => {
    const known = usesBook ? book.find(position) : null;
    // So that the count of nodes does not depend on the lines before.
    solver.clear();
    const before = solver.nodes;
    return {
      score: solver.score(position, known ? RANGES[known.verdict] : ANY_SCORE),
      nodes: solver.nodes - before,
    };
  };
}

function moving(level: string): Answer {
  return async ({ state }, oracle) => {
    const thinking = startThinking(0, PERFECT_MS, performance);
    const { column } = isLevel(level)
      ? BOTS[level](state, thinking)
      : await perfectMove(oracle, state, thinking);
    return { column: column + 1 };
  };
}

async function answerAll(file: string, json: boolean | undefined, answer: Answer): Promise<void> {
  const bytes = await readInput(file, MAX_LIST_BYTES);
  const lines = bytes.ok ? readPositions(bytes.value) : bytes;
  if (!lines.ok) throw new Error(`${file}: ${english(lines.reason)}`);
  const oracle = loadOracle();
  for (const { line, read } of lines.value) {
    if (read.ok) {
      const fields = { moves: read.value.moves, ...(await answer(read.value, oracle)) };
      await print(
        json
          ? JSON.stringify(fields)
          : Object.entries(fields)
              .map(([name, value]) => `${name} ${value}`)
              .join(', '),
      );
    } else {
      printError(`${file}, line ${line}: ${english(read.reason)}`);
      process.exitCode = 1;
    }
  }
}
