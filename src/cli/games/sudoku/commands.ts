import type { Command } from 'commander';
import { checkPuzzle } from '../../../logic/games/sudoku/check';
import { generate } from '../../../logic/games/sudoku/generate';
import { gridText, type Digits } from '../../../logic/games/sudoku/grid';
import type { Level } from '../../../logic/games/sudoku/levels';
import { MAX_PUZZLE_BYTES, readPuzzleFile } from '../../../logic/games/sudoku/read';
import { OPTIONS } from '../../../logic/games/sudoku/set-up';
import { solve } from '../../../logic/games/sudoku/solver';
import { TECHNIQUE_NAMES } from '../../../logic/games/sudoku/techniques/names';
import { mixSeed } from '../../../logic/match/mix-seed';
import { accept, type Result } from '../../../logic/result';
import { english } from '../../../logic/text/translator';
import { readInput, STANDARD_INPUT } from '../../input';
import { flagFor, readNumber } from '../../options';
import { print, printError } from '../../output';

/** One answer, for a script and for a person. */
interface Answer {
  readonly fields: object;
  readonly words: string;
}

interface Format {
  readonly json?: boolean;
}

const VERDICTS = ['no solution', '', 'more than one solution'];

export function addSudoku(program: Command): void {
  const sudoku = program.command('sudoku').description('solve, grade and make Sudoku puzzles');
  const readers = [
    ['solve', 'solve puzzles, and count their solutions', solved],
    ['grade', 'rate puzzles by the hardest technique that they need', graded],
  ] as const;
  for (const [name, description, answer] of readers) {
    sudoku
      .command(name)
      .description(description)
      .argument('[FILE]', 'the puzzles; - or none reads standard input', STANDARD_INPUT)
      .option('--json', 'print one JSON object for each puzzle')
      .action((file: string, format: Format) => answerAll(file, format, answer));
  }
  sudoku
    .command('generate')
    .description('make puzzles that have one solution')
    .addOption(flagFor('--level <L>', 'how hard', OPTIONS.level, 'medium'))
    .option('--count <N>', 'how many', readNumber, 1)
    .option('--seed <S>', 'decides the puzzles; without it they are new each time', readNumber)
    .option('--json', 'print one JSON object for each puzzle')
    .action(generateAll);
}

function solved(givens: Digits): Result<Answer> {
  const { count, solution } = solve(givens);
  const fields = { puzzle: gridText(givens), solutions: count, solution: solution && gridText(solution) };
  return accept({
    fields,
    words: count === 1 ? `${fields.solution}` : `${fields.puzzle}  ${VERDICTS[count]}`,
  });
}

function graded(givens: Digits): Result<Answer> {
  const checked = checkPuzzle(givens);
  if (!checked.ok) return checked;
  const { level, rating, explained } = checked.value;
  const technique = english(TECHNIQUE_NAMES[checked.value.technique]);
  const puzzle = gridText(givens);
  return accept({
    fields: { puzzle, level, rating, technique, explained },
    words: `${puzzle}  ${level}, ${rating.toFixed(1)}: ${technique}`,
  });
}

async function answerAll(
  file: string,
  { json }: Format,
  answer: (givens: Digits) => Result<Answer>,
): Promise<void> {
  const bytes = await readInput(file, MAX_PUZZLE_BYTES);
  const found = bytes.ok ? readPuzzleFile(bytes.value) : bytes;
  if (!found.ok) throw new Error(`${file}: ${english(found.reason)}`);
  for (const { line, givens } of found.value) {
    const answered = givens.ok ? answer(givens.value) : givens;
    if (answered.ok) await print(json ? JSON.stringify(answered.value.fields) : answered.value.words);
    else {
      printError(`${file}, line ${line}: ${english(answered.reason)}`);
      process.exitCode = 1;
    }
  }
}

async function generateAll({
  level,
  count,
  seed = Date.now(),
  json,
}: Format & { level: Level; count: number; seed?: number }): Promise<void> {
  for (let made = 0; made < count; made++) {
    const { givens, rating } = generate(level, mixSeed(seed, made));
    await print(
      json
        ? JSON.stringify({ puzzle: gridText(givens), level, rating })
        : `${gridText(givens)} # ${level}, ${rating.toFixed(1)}`,
    );
  }
}
