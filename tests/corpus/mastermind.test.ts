import { expect, it } from 'vitest';
import trees from '../../assets/mastermind/trees.json';
import { answerTo } from '../../src/logic/games/mastermind/codes';
import { chooseGuess } from '../../src/logic/games/mastermind/solver/choose';
import { evaluate } from '../../src/logic/games/mastermind/solver/evaluate';
import { Random } from '../../src/logic/match/random';
import { corpusJson } from '../support/corpus';

const { results, feedbackVectors } = corpusJson('mastermind.json');
const NAMES = { knuth: 'knuth', entropy: 'entropy', optimalTotal: 'best' };

it.each(feedbackVectors)('$guess against $secret', ({ guess, secret, ...answer }) =>
  expect(answerTo(guess, secret)).toEqual(answer),
);

it.each(results.filter(({ strategy, guessDistinct }) => NAMES[strategy] && !guessDistinct))(
  '$strategy on 4 of $colours',
  (listed) => {
    const space = { pegs: 4, colours: listed.colours, repeats: !listed.secretDistinct };
    const strategy = NAMES[listed.strategy];
    const running = [{ total: 0 }, ...evaluate(space, strategy, trees)];
    const lengths = running.slice(1).map(({ total }, place) => total - running[place].total);
    expect(running.at(-1)).toMatchObject({ secrets: listed.codes, total: listed.total });
    expect(chooseGuess(space, [], strategy, trees, Random.fromSeed(0)).guess).toBe(listed.first);
    expect(
      listed.histogram?.map((_, place) => lengths.filter((length) => length === place + 1).length),
    ).toEqual(listed.histogram);
  },
);
