import type { Answer, Code, Row, Space } from '../types';

/** An optimal strategy: the guess to make after each run of answers. Where two secrets or fewer fit, it has none. */
export type Tree = Readonly<Partial<Record<string, Code>>>;

/** The trees that there are, each by its `treeName`. */
export type Trees = Readonly<Partial<Record<string, Tree>>>;

/** What a space's tree is called. */
export function treeName({ pegs, colours, repeats }: Space): string {
  return `${pegs}-of-${colours}${repeats ? '-repeats' : ''}`;
}

/** A run of answers as a tree's key: `02 11`. */
export function pathOf(answers: readonly Answer[]): string {
  return answers.map(({ wellPlaced, misplaced }) => `${wellPlaced}${misplaced}`).join(' ');
}

/** The optimal guess, if the space has a tree and every row so far has followed it. */
export function guessInTree(trees: Trees, space: Space, rows: readonly Row[]): Code | null {
  const tree = trees[treeName(space)] ?? {};
  const isOnTree = rows.every(({ guess }, place) => tree[pathOf(rows.slice(0, place))] === guess);
  return isOnTree ? (tree[pathOf(rows)] ?? null) : null;
}
