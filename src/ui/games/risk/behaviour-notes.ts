import type { Behaviour } from '../../../logic/games/risk/bots/behaviours';

export const BEHAVIOUR_NOTES: Readonly<Record<Behaviour, string>> = {
  strategist: 'Plans its routes; hard to beat.',
  aggressive: 'Attacks with one great army.',
  benevolent: 'Guards the weak; never attacks.',
  random: 'Leaves it all to chance.',
  cheater: 'Doubles, and wins without dice.',
};
