import { candidates, unpack, type Packed } from '../../src/logic/games/mastermind/candidates';
import { answerTo } from '../../src/logic/games/mastermind/codes';
import { ANSWERS, Secrets } from '../../src/logic/games/mastermind/solver/split';
import { pathOf, type Tree } from '../../src/logic/games/mastermind/solver/tree';
import type { Code, Row, Space } from '../../src/logic/games/mastermind/types';
import { unlikeGuesses } from './symmetry';

// After this many guesses, too little symmetry is left to be worth finding.
const SYMMETRIC_UP_TO = 2;
// Four pegs have fourteen answers, so a larger group has no short cut.
const MOST_ANSWERS = 15;

/** Some secrets, by their places among all of a space's. */
type Group = readonly number[];

/** What is known of a group: the guesses that it needs at least, in all, and a guess that attains that, if found. */
interface Known {
  readonly least: number;
  readonly guess?: number;
}

interface Option {
  readonly guess: number;
  readonly least: number;
  readonly crowding: number;
}

/** Finds the strategy with the fewest guesses in all, by branch and bound. Guesses are known by their places too. */
export class Optimiser {
  private readonly secrets: Packed[];
  private readonly guesses: Packed[];
  private readonly answers: Uint8Array[];
  private readonly winning: number;
  private readonly known = new Map<string, Known>();
  private readonly unlike = new Map<string, Set<Packed>>();
  private readonly stamps: Int32Array;
  private readonly asGuess: number[];
  /** Room for the sizes of every guess's parts. */
  private readonly sizes: Uint16Array;
  /** By how many answers a guess can tell apart, then by a group's size: the fewest guesses that any such group needs. */
  private readonly floors: Int32Array[];

  constructor(private readonly space: Space) {
    this.secrets = candidates(space, []);
    this.guesses = candidates({ ...space, repeats: true }, []);
    const all = new Secrets(this.secrets, space.pegs);
    this.answers = this.guesses.map((guess) => {
      const answers = new Uint8Array(this.secrets.length);
      all.split(guess, undefined, answers);
      return answers;
    });
    this.asGuess = this.secrets.map((secret) => this.guesses.indexOf(secret));
    this.sizes = new Uint16Array(this.guesses.length * ANSWERS);
    this.winning = 9 * space.pegs;
    this.stamps = Int32Array.from(
      this.secrets,
      (secret) => Math.imul(secret ^ (secret << 13), 0x9e3779b1) ^ 0x5bd1e995,
    );
    this.floors = Array.from({ length: ANSWERS }, (_, branches) => floorsFor(branches, this.secrets.length));
  }

  /** The optimal tree, and its total. */
  solve(): { readonly tree: Tree; readonly total: number } {
    const everything = [...this.secrets.keys()];
    const total = this.search(everything, [...this.guesses.keys()], Infinity, []);
    return { tree: Object.fromEntries(this.branch(everything, [])), total };
  }

  /** A group's total if it is under the limit, and else a number that is not under it and not over the total. */
  private search(group: Group, guesses: readonly number[], limit: number, earlier?: readonly Code[]): number {
    if (group.length <= 2) return 2 * group.length - 1;
    const key = String.fromCharCode(...group);
    const known = this.known.get(key) ?? this.shortCut(group);
    if (known) this.known.set(key, known);
    if (known && (known.guess !== undefined || known.least >= limit)) return known.least;

    const { options, floors } = this.optionsFor(group, guesses);
    const useful = options.map(({ guess }) => guess);
    const unlike = earlier && this.unlikeAfter(earlier);
    let best: Known = { least: limit };
    let floor = options.reduce(
      (lowest, { least }) => (least >= limit ? Math.min(lowest, least) : lowest),
      Infinity,
    );
    for (const { guess, least } of options.filter((option) => option.least < limit).toSorted(byPromise)) {
      if (least >= best.least || unlike?.has(this.guesses[guess]) === false) continue;
      const onward =
        earlier && earlier.length < SYMMETRIC_UP_TO ? [...earlier, this.codeOf(guess)] : undefined;
      const total = this.total(this.partsOf(group, guess), floors, least, best.least, (part, room) =>
        this.search(part, useful, room, onward),
      );
      if (total < best.least) best = { least: total, guess };
      floor = Math.min(floor, total);
    }
    this.known.set(key, best.guess === undefined ? { least: floor } : best);
    return floor;
  }

  /** Raises a guess's floor part by part, first by one look at each and then in full, until it passes the limit. */
  private total(
    parts: Group[],
    floors: Int32Array,
    least: number,
    limit: number,
    search: (part: Group, limit: number) => number,
  ): number {
    const shares = parts.map(({ length }) => floors[length]);
    let total = least;
    for (const isFull of [false, true])
      for (const [place, part] of parts.entries()) {
        if (total >= limit) return total;
        const share = Math.max(search(part, isFull ? limit - total + shares[place] : 0), shares[place]);
        total += share - shares[place];
        shares[place] = share;
      }
    return total;
  }

  /** A guess that cannot win needs two guesses for each secret, so one that can and does as well is optimal. */
  private shortCut(group: Group): Known | null {
    if (group.length > MOST_ANSWERS) return null;
    const found = group.map((secret) => {
      const guess = this.asGuess[secret];
      const shared = group.length - new Set(group.map((other) => this.answers[guess][other])).size;
      return { guess, least: 2 * group.length - 1 + shared };
    });
    const best = found.reduce((one, other) => (other.least < one.least ? other : one));
    return best.least <= 2 * group.length ? best : null;
  }

  private codeOf(guess: number): Code {
    return unpack(this.guesses[guess], this.space.pegs);
  }

  private unlikeAfter(earlier: readonly Code[]): Set<Packed> {
    const unlike = this.unlike.get(earlier.join()) ?? unlikeGuesses(this.space, earlier);
    this.unlike.set(earlier.join(), unlike);
    return unlike;
  }

  /** The guesses that split a group in different ways, each with its floor. Of those that split alike, the lowest stays. */
  private optionsFor(group: Group, guesses: readonly number[]): { options: Option[]; floors: Int32Array } {
    const { sizes, stamps } = this;
    const seen = new Map<number, number>();
    const kept: number[] = [];
    let branches = 2;
    for (const guess of guesses) {
      const [answers, start] = [this.answers[guess], kept.length * ANSWERS];
      sizes.fill(0, start, start + this.winning + 1);
      let [print, found] = [0, 0];
      for (const secret of group) {
        if (sizes[start + answers[secret]]++ === 0) found++;
        print = (Math.imul(print, 31) + Math.imul(stamps[secret], answers[secret] + 1)) | 0;
      }
      const twin = seen.get(print >> 1);
      if (
        found === 1 ||
        (twin !== undefined && group.every((secret) => this.answers[twin][secret] === answers[secret]))
      )
        continue;
      seen.set(print >> 1, guess);
      kept.push(guess);
      branches = Math.max(branches, found - sizes[start + this.winning]);
    }
    // No part of a group can be split more ways than the group itself.
    const floors = this.floors[branches];
    const options = kept.map((guess, place) => {
      let [least, crowding] = [group.length, 0];
      for (let at = place * ANSWERS; at < place * ANSWERS + this.winning; at++) {
        least += floors[sizes[at]];
        crowding += sizes[at] ** 2;
      }
      return { guess, least, crowding };
    });
    return { options, floors };
  }

  private partsOf(group: Group, guess: number): Group[] {
    const parts: number[][] = [];
    for (const secret of group) (parts[this.answers[guess][secret]] ??= []).push(secret);
    return parts.filter((_, answer) => answer !== this.winning).toSorted((a, b) => b.length - a.length);
  }

  private *branch(group: Group, rows: readonly Row[]): Generator<[string, string]> {
    const best = this.known.get(String.fromCharCode(...group))?.guess;
    if (best === undefined) return;
    const guess = this.codeOf(best);
    yield [pathOf(rows), guess];
    for (const part of this.partsOf(group, best))
      yield* this.branch(part, [
        ...rows,
        { guess, ...answerTo(guess, unpack(this.secrets[part[0]], this.space.pegs)) },
      ]);
  }
}

/** At best one secret is found by the first guess, `branches` by the second, and so on. */
function floorsFor(branches: number, largest: number): Int32Array {
  const floors = new Int32Array(largest + 1);
  for (let [size, depth, room] = [1, 1, 1]; size <= largest; size++) {
    floors[size] = floors[size - 1] + depth;
    if (--room === 0) room = Math.max(branches, 1) ** depth++;
  }
  return floors;
}

function byPromise(one: Option, other: Option): number {
  return one.least + one.crowding / 16 - (other.least + other.crowding / 16);
}
