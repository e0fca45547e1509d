import { ALL_DIGITS, bit, CELLS, HOUSES_OF, PEERS, sees, type Candidate } from '../grid';
import { cellName } from '../names';
import { candidatesIn, placesIn, type Link, type Sheet, type Step } from './step';

/** For each candidate, by its place in `nodes`: those that its falsehood makes true, and that its truth makes false. */
interface Web {
  readonly nodes: readonly Candidate[];
  readonly strong: readonly (readonly number[])[];
  readonly weak: readonly (readonly number[])[];
}

// A chain's rating rises by a tenth as it passes each of these numbers of candidates.
const LENGTHS = [4, 6, 8, 10, 12, 16, 24, 32];

/** The shortest chain of alternating strong and weak links that rules a candidate out. */
export function chain(sheet: Sheet): Step | null {
  const web = webOf(sheet);
  const best = web.nodes.reduce<number[] | null>(
    (shortest, _, start) => shortestFrom(web, start, shortest?.length ?? Infinity) ?? shortest,
    null,
  );
  return (
    best &&
    describe(
      best.map((node) => web.nodes[node]),
      victims(web, best[0], best[best.length - 1]).map((node) => web.nodes[node]),
    )
  );
}

function webOf(sheet: Sheet): Web {
  const nodes = candidatesIn(sheet, CELLS, ALL_DIGITS);
  const places = new Map(nodes.map(({ cell, digit }, node) => [9 * cell + digit, node]));
  const numbered = (some: readonly Candidate[]): number[] =>
    some.flatMap(({ cell, digit }) => places.get(9 * cell + digit) ?? []);
  const cellmates = ({ cell, digit }: Candidate): Candidate[] =>
    candidatesIn(sheet, [cell], ALL_DIGITS & ~bit(digit));
  const onlyOthers = (node: Candidate): Candidate[] => {
    const inHouses = HOUSES_OF[node.cell].map((house) =>
      placesIn(sheet, house, node.digit).filter((cell) => cell !== node.cell),
    );
    const choices = [
      cellmates(node),
      ...inHouses.map((cells) => cells.map((cell) => ({ cell, digit: node.digit }))),
    ];
    return choices.filter((others) => others.length === 1).flat();
  };
  return {
    nodes,
    strong: nodes.map((node) => numbered(onlyOthers(node))),
    weak: nodes.map((node) =>
      numbered([...cellmates(node), ...candidatesIn(sheet, PEERS[node.cell], bit(node.digit))]),
    ),
  };
}

/** Supposes a candidate false, and follows what that makes true, breadth first. Null if nothing shorter than `limit` comes of it. */
function shortestFrom(web: Web, start: number, limit: number): number[] | null {
  const [madeTrue, madeFalse] = [new Set<number>(), new Set([start])];
  const paths = [[start]];
  for (const path of paths) {
    if (path.length + 1 >= limit) break;
    for (const end of web.strong[path[path.length - 1]]) {
      if (madeTrue.has(end) || path.includes(end)) continue;
      madeTrue.add(end);
      if (victims(web, start, end).length > 0) return [...path, end];
      for (const next of web.weak[end]) {
        if (madeFalse.has(next) || web.strong[next].length === 0 || path.includes(next)) continue;
        madeFalse.add(next);
        paths.push([...path, end, next]);
      }
    }
  }
  return null;
}

function victims({ nodes, weak }: Web, start: number, end: number): number[] {
  const { cell, digit } = nodes[end];
  return weak[start].filter((node) =>
    nodes[node].digit === digit ? sees(nodes[node].cell, cell) : nodes[node].cell === cell,
  );
}

function describe(path: readonly Candidate[], strikes: readonly Candidate[]): Step {
  const [first, last] = [path[0], path[path.length - 1]];
  const isOneDigit = path.every(({ digit }) => digit === first.digit);
  const isAllPairs = path.every(({ cell }, place) => place % 2 === 1 || cell === path[place + 1].cell);
  const is = ({ cell, digit }: Candidate, isTrue = true): string =>
    `${cellName(cell)} is ${isTrue ? '' : 'not '}${digit}`;
  const follows = path
    .slice(1)
    .map((node, place) => (place % 2 === 0 ? `${is(node)}.` : `Then ${is(node, false)}, so`));
  return {
    technique: isOneDigit ? 'X-chain' : isAllPairs ? 'XY-chain' : 'Alternating chain',
    rating: (65 + LENGTHS.filter((length) => path.length > length).length) / 10,
    idea: 'Suppose that one candidate is false, and follow the either-or choices that this forces. Either the first candidate is true, or the last one is.',
    why: `If ${is(first, false)}, ${follows.join(' ')} Either way, ${is(first)} or ${is(last)}, so whatever clashes with both is false.`,
    houses: [...new Set(path.map(({ cell }) => HOUSES_OF[cell][2]))].toSorted((a, b) => a - b),
    marks: path,
    links: path
      .slice(1)
      .map((node, place): Link => ({ ends: [path[place], node], isStrong: place % 2 === 0 })),
    strikes,
  };
}
