// Computes the optimal strategies that the `best` strategy follows.
import { writeFileSync } from 'node:fs';
import { PRESETS } from '../../src/logic/games/mastermind/set-up';
import { treeName } from '../../src/logic/games/mastermind/solver/tree';
import { Optimiser } from './optimiser';

const trees = [PRESETS.classic, PRESETS.usual].map((space) => {
  const started = performance.now();
  const { tree, total } = new Optimiser(space).solve();
  console.log(
    `${treeName(space)}: ${total} guesses in all, proved in ${((performance.now() - started) / 1000).toFixed(0)} s`,
  );
  return [treeName(space), tree] as const;
});
writeFileSync(
  new URL('../../assets/mastermind/trees.json', import.meta.url),
  `${JSON.stringify(Object.fromEntries(trees))}\n`,
);
