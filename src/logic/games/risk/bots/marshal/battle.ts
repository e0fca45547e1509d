import { MOST_DICE, rollTable } from '../../dice';
import { conquestChance } from '../../odds';
import { expectedLoss } from '../strategist/routes';

/** What an all-out attack comes to, on average. */
export interface Forecast {
  readonly chance: number;
  /** The attackers that are left if it succeeds. */
  readonly survivors: number;
  /** The defenders that are left if it fails. */
  readonly holdouts: number;
}

const SIDE = 40;
let table: Forecast[] | null = null;

/** The forecast for attackers who may be an average, and so no whole number. */
export function forecast(attackers: number, defenders: number): Forecast {
  const whole = Math.floor(attackers);
  const part = attackers - whole;
  const low = wholeForecast(whole, Math.ceil(defenders));
  if (part === 0) return low;
  const high = wholeForecast(whole + 1, Math.ceil(defenders));
  return {
    chance: low.chance + part * (high.chance - low.chance),
    survivors: low.survivors + part * (high.survivors - low.survivors),
    holdouts: low.holdouts + part * (high.holdouts - low.holdouts),
  };
}

function wholeForecast(attackers: number, defenders: number): Forecast {
  if (attackers < SIDE && defenders < SIDE) return (table ??= tabulate())[attackers * SIDE + defenders];
  const chance = conquestChance(attackers, defenders);
  const margin = attackers - expectedLoss(defenders);
  // Whichever side wins a close battle has been lucky, by about the spread of its losses.
  const spread = 2 * Math.sqrt(Math.min(attackers, defenders));
  return {
    chance,
    survivors: Math.max(Math.max(margin, 0) + spread * Math.min(1 - chance, 0.5), 1),
    holdouts: Math.min(Math.max(-margin, 0) + spread * Math.min(chance, 0.5) + 1, defenders),
  };
}

function tabulate(): Forecast[] {
  const made: Forecast[] = [];
  for (let attackers = 0; attackers < SIDE; attackers++) {
    for (let defenders = 0; defenders < SIDE; defenders++) {
      if (attackers === 0 || defenders === 0) {
        made.push({ chance: Math.sign(attackers), survivors: Math.max(attackers, 1), holdouts: defenders });
        continue;
      }
      const { stakes, chances } = rollTable(
        Math.min(attackers, MOST_DICE.attack),
        Math.min(defenders, MOST_DICE.defence),
      );
      let [chance, failure, survivors, holdouts] = [0, 0, 0, 0];
      for (let lost = 0; lost <= stakes; lost++) {
        const next = made[(attackers - lost) * SIDE + defenders - stakes + lost];
        chance += chances[lost] * next.chance;
        failure += chances[lost] * (1 - next.chance);
        survivors += chances[lost] * next.chance * next.survivors;
        holdouts += chances[lost] * (1 - next.chance) * next.holdouts;
      }
      made.push({ chance, survivors: survivors / chance, holdouts: failure > 0 ? holdouts / failure : 1 });
    }
  }
  return made;
}
