import type { Seat } from '../../../match/rules';
import { FUSE } from '../bombs';
import { Kind, type Position } from './position';

// A special kept in hand is worth something, or the search would spend it for the smallest gain.
const BLITZ_IN_HAND = 110;
const BOMB_IN_HAND = 30;

const THREAT = 16;
const TIMELY_THREAT = 60;
const STACKED_THREATS = 90;

/** How good a quiet position looks for the side to move. */
export function evaluate(position: Position): number {
  let forRed = standing(position);
  if (position.hasBomb) {
    // The players have a few turns to change what the blast does, so both pictures count.
    const mark = position.grid.mark;
    position.detonate(FUSE);
    forRed = (forRed + 3 * standing(position)) / 4;
    position.grid.rewind(mark);
  }
  forRed += inHand(position, 0) - inHand(position, 1);
  return (position.turn === 0 ? forRed : -forRed) | 0;
}

function inHand(position: Position, seat: Seat): number {
  const blitz = position.holds(seat, Kind.blitz) ? BLITZ_IN_HAND : 0;
  return blitz + (position.holds(seat, Kind.bomb) ? BOMB_IN_HAND : 0);
}

function standing(position: Position): number {
  let forRed = position.grid.balance;
  for (let column = 0; column < position.width; column++) forRed += threatsIn(position, column);
  return forRed;
}

function threatsIn({ grid, height, turn }: Position, column: number): number {
  let forRed = 0;
  let timelyTaken = false;
  for (let row = grid.heights[column] + 1; row < height; row++) {
    const at = 2 * (column * height + row);
    if (grid.threats[at] === 0 && grid.threats[at + 1] === 0) continue;
    // If the rest of the board fills first, this is the seat whose turn it is when the cell comes up.
    const claimant = (turn + grid.empties - (height - row)) & 1;
    for (let seat = 0; seat < 2; seat++) {
      if (grid.threats[at + seat] === 0 || grid.threats[at - 2 + (1 - seat)] > 0) continue;
      let worth = grid.threats[at - 2 + seat] > 0 ? STACKED_THREATS : THREAT;
      if (seat === claimant && !timelyTaken) {
        worth += TIMELY_THREAT;
        timelyTaken = true;
      }
      forRed += seat === 0 ? worth : -worth;
    }
  }
  return forRed;
}
