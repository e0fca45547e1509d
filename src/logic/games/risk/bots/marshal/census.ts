import type { Board } from '../../board';
import { graphOf } from '../../map/graph';
import type { RiskMap } from '../../map/types';
import { LOSS_RATE } from '../strategist/routes';

/** Each player's holdings on a board. It is taken many thousands of times a turn, and so keeps its arrays. */
export class Census {
  readonly land: Float64Array;
  readonly armies: Float64Array;
  /** The most spare armies on one territory. */
  readonly largest: Float64Array;
  /** The spare armies that have no enemy to fight, apart from those that one fortification would move. */
  readonly idle: Float64Array;
  /** How many borders defend with two dice. */
  readonly pairs: Float64Array;
  private readonly mostIdle: Float64Array;
  /** What it would cost to take each player's part of each continent, and then all of it. */
  private readonly costs: Float64Array;
  private readonly cells: Float64Array;
  private readonly exits: readonly (readonly number[])[];

  constructor(
    private readonly map: RiskMap,
    private readonly seats: number,
  ) {
    this.cells = new Float64Array(6 * seats + map.continents.length * (seats + 1));
    [this.land, this.armies, this.largest, this.idle, this.pairs, this.mostIdle] = [0, 1, 2, 3, 4, 5].map(
      (row) => this.cells.subarray(row * seats, (row + 1) * seats),
    );
    this.costs = this.cells.subarray(6 * seats);
    this.exits = graphOf(map).exits;
  }

  take({ owners, armies }: Board): void {
    const { costs, seats, exits } = this;
    const { territories } = this.map;
    this.cells.fill(0);
    for (let territory = 0; territory < owners.length; territory++) {
      const owner = owners[territory];
      const count = armies[territory];
      const row = territories[territory].continent * (seats + 1);
      this.land[owner]++;
      this.armies[owner] += count;
      const cost = LOSS_RATE * count + 0.8;
      costs[row + owner] += cost;
      costs[row + seats] += cost;
      if (count <= 1) continue;
      if (count - 1 > this.largest[owner]) this.largest[owner] = count - 1;
      let isFront = false;
      for (const other of exits[territory]) isFront ||= owners[other] !== owner;
      if (isFront) this.pairs[owner] += Math.min(count - 1, 1);
      else {
        this.idle[owner] += count - 1;
        this.mostIdle[owner] = Math.max(this.mostIdle[owner], count - 1);
      }
    }
    for (let seat = 0; seat < seats; seat++) this.idle[seat] -= 0.7 * this.mostIdle[seat];
  }

  /** What a player has in a continent, counted as what it would cost to take. */
  garrisonIn(continent: number, seat: number): number {
    return this.costs[continent * (this.seats + 1) + seat];
  }

  /** What it would cost a player to take the rest of a continent. */
  resistanceIn(continent: number, seat: number): number {
    return this.garrisonIn(continent, this.seats) - this.garrisonIn(continent, seat);
  }
}
