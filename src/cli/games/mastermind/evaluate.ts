import type { Command } from 'commander';
import trees from '../../../../assets/mastermind/trees.json';
import { sizeOf, spaceFault } from '../../../logic/games/mastermind/codes';
import { OPTIONS } from '../../../logic/games/mastermind/set-up';
import { evaluate } from '../../../logic/games/mastermind/solver/evaluate';
import type { Strategy } from '../../../logic/games/mastermind/solver/strategies';
import type { Space } from '../../../logic/games/mastermind/types';
import { english } from '../../../logic/text/translator';
import { flagFor } from '../../options';
import { print, showProgress } from '../../output';
import { UsageError } from '../../usage-error';

interface Choices extends Space {
  readonly strategy: Strategy;
  readonly json?: boolean;
}

export function addMastermind(program: Command): void {
  program
    .command('mastermind')
    .description('measure Mastermind strategies')
    .command('evaluate')
    .description('play every secret, and count the guesses')
    .addOption(flagFor('--pegs <N>', 'pegs in a code', OPTIONS.pegs))
    .addOption(flagFor('--colours <N>', 'colours to choose from', OPTIONS.colours))
    .addOption(flagFor('--repeats', 'let secrets repeat a colour; guesses always may', OPTIONS.repeats))
    .addOption(flagFor('--strategy <NAME>', 'how to guess', OPTIONS.strategy))
    .option('--json', 'print one JSON object')
    .action(run);
}

async function run({ pegs, colours, repeats, strategy, json }: Choices): Promise<void> {
  const space = { pegs, colours, repeats };
  const fault = spaceFault(space);
  if (fault !== null) throw new UsageError(english(fault));
  let figures = { secrets: 0, total: 0, worst: 0 };
  for (figures of evaluate(space, strategy, trees))
    if (figures.secrets % 100 === 0) showProgress(`${figures.secrets} of ${sizeOf(space)} secrets`);
  showProgress('');
  const { secrets, total, worst } = figures;
  const words = `${strategy}: ${total} guesses for ${secrets} secrets, ${(total / secrets).toFixed(4)} on average and at most ${worst}`;
  await print(json ? JSON.stringify(figures) : words);
}
