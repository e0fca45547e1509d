import type { Bot } from '../../../match/bot';
import type { Risk } from '../types';
import { aggressive } from './aggressive';
import type { Behaviour } from './behaviours';
import { benevolent } from './benevolent';
import { atRandom } from './random';
import { decide } from './strategist/decide';
import { follow } from './strategy';

const random = follow(atRandom);

/** The computer players. What the Cheater does in each phase is one of the rules, in `cheating.ts`. */
export const BOTS: Readonly<Record<Behaviour, Bot<Risk>>> = {
  strategist: (view) => decide(view).move,
  aggressive: follow(aggressive),
  benevolent: follow(benevolent),
  random,
  cheater: (view, thinking) => (view.phase.name === 'deploy' ? random(view, thinking) : { type: 'cheat' }),
};
