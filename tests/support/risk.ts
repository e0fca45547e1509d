import { readFileSync } from 'node:fs';
import { Match } from '../../src/logic/match/match';
import { Random } from '../../src/logic/match/random';
import { newSave } from '../../src/logic/match/save';
import {
  fortifiable,
  armiesToPlace,
  mostMovable,
  targetsOf,
  territoriesOf,
} from '../../src/logic/games/risk/board';
import { setsIn, tradeStanding } from '../../src/logic/games/risk/cards';
import { readMap } from '../../src/logic/games/risk/map/read-map';
import { risk } from '../../src/logic/games/risk/rules';
import { optionsOf, seatsOf } from '../../src/logic/games/risk/set-up';
import { STANDARD_RULES } from '../../src/logic/games/risk/start-up';
import { CARD_VALUES, MODES } from '../../src/logic/games/risk/types';
import { inEnglish } from './english';
import { sure } from './results';

export const MAP_IDS = [
  'world',
  'three-isles',
  'inner-sea',
  'twin-realms',
  'hundred-shires',
  'caribbean',
  'oceania',
  'africa',
  'europe',
  'asia',
];

export function builtInText(file) {
  return readFileSync(new URL(`../../assets/maps/${file}`, import.meta.url), 'utf8');
}

export function builtIn(id) {
  return readMap(builtInText(`${id}.map`), id === 'world' ? 'World' : id).map;
}

export const WORLD = builtIn('world');

/** Six territories in a ring, A to F. West (A, B) is worth 2 and East 3. A also leads one way to D. */
export const RING_TEXT = `[Map]
[Continents]
West=2
East=3
[Territories]
A,10,50,West,B,F,D
B,30,10,West,A,C
C,70,10,East,B,D
D,90,50,East,C,E
E,70,90,East,D,F
F,30,90,East,E,A
`;
export const RING = readMap(RING_TEXT, 'Ring').map;
export const [A, B, C, D, E, F] = RING.territories.keys();

export function dealt(options = {}, seed = 1) {
  return sure(
    risk.setUp(
      { map: WORLD, roles: ['human', 'computer'], house: STANDARD_RULES, first: 0, ...options },
      seed,
    ),
  );
}

/** Red's attack phase on the ring. `r5 b1` gives A to red with five armies and B to blue; y is the third seat. */
export function ring(picture, { house, ...changes } = {}) {
  const holdings = picture.split(' ');
  const owners = holdings.map((holding) => 'rby'.indexOf(holding[0]));
  const roles = changes.roles ?? ['human', 'computer', 'computer'].slice(0, Math.max(...owners) + 1);
  const state = dealt({ map: RING, roles, house: { ...STANDARD_RULES, ...house } });
  const armies = holdings.map((holding) => Number(holding.slice(1)));
  return { ...state, owners, armies, round: 1, phase: { name: 'attack' }, ...changes };
}

export function pictureOf({ owners, armies }) {
  return owners.map((owner, territory) => 'rby'[owner] + armies[territory]).join(' ');
}

export const reinforcing = (armies) => ({ name: 'reinforce', armies, seized: false });
export const place = (territory, armies = 1) => ({ type: 'place', placements: [{ territory, armies }] });
export const attack = (from, to, force = 'all-out') => ({ type: 'attack', from, to, force });
export const fortify = (from, to, armies) => ({ type: 'fortify', from, to, armies });
export const occupy = (armies) => ({ type: 'occupy', armies });
export const trade = (...cards) => ({ type: 'trade', cards });
export const [END_ATTACKS, END_TURN, CHEAT] = ['end-attacks', 'end-turn', 'cheat'].map((type) => ({ type }));

export function play(state, ...moves) {
  return moves.reduce((before, move) => sure(risk.apply(before, move)).state, state);
}

export function refusal(state, move) {
  return inEnglish(risk.apply(state, move).reason);
}

/** A match between kinds of player, such as `human,aggressive`, from the deal or from a given state. */
export function matchOf(kinds, { map = WORLD, seed = 1, house = STANDARD_RULES, start = {} } = {}) {
  const setUp = { players: kinds.split(',').map((kind) => ({ kind, name: '' })), house, randomFirst: false };
  const state = { ...sure(risk.setUp(optionsOf(setUp, map), seed)), ...start };
  return new Match(risk, newSave(risk, { id: 'game', now: 1, seed, seats: seatsOf(setUp), start: state }));
}

/** Every way to win, with fog and without. */
export const VARIANTS = MODES.flatMap((mode) => [false, true].map((fog) => ({ mode, fog })));

/** Short games, on small maps, with every kind of seat and house rule. */
export function anyOptions(random, variant = random.pick(VARIANTS)) {
  const roles = Array.from({ length: 2 + random.below(4) }, () =>
    random.pick(['human', 'human', 'computer']),
  );
  const house = {
    ...variant,
    cards: random.pick(CARD_VALUES),
    claim: random.chance(0.3),
    neutralArmy: roles.length === 2 && random.chance(0.6),
    fortifyNeighboursOnly: random.chance(0.3),
    fortifyUnlimited: random.chance(0.3),
    moveInDice: random.chance(0.3),
    roundLimit: 4 + random.below(6),
  };
  const colours = random.shuffled([0, 1, 2, 3, 4, 5]).slice(0, roles.length);
  return { map: random.pick([RING, builtIn('three-isles')]), roles, colours, house, first: 'random' };
}

/** Some legal moves of every kind that is open, worked out without asking the rules what they refuse. */
export function someMoves(state) {
  const { phase, turn, armies, hands, roles } = state;
  const owned = territoriesOf(state, turn);
  const spare = owned.filter((from) => armies[from] > 1);
  if (state.outcome) return [];
  if (roles[turn] === 'cheater' && state.round > 0) return [CHEAT];
  const standing = tradeStanding(state, hands[turn]);
  const options = {
    claim: () =>
      [...armies.keys()]
        .filter((some) => armies[some] === 0)
        .map((territory) => ({ type: 'claim', territory })),
    capital: () => owned.map((territory) => ({ type: 'capital', territory })),
    deploy: () => owned.flatMap((territory) => [place(territory), place(territory, armiesToPlace(state))]),
    reinforce: () => [
      ...(standing ? setsIn(hands[turn]).map((set) => trade(...set)) : []),
      ...(standing === 'due' ? [] : owned.map((territory) => place(territory, Math.ceil(phase.armies / 2)))),
    ],
    attack: () => [
      END_ATTACKS,
      ...spare.flatMap((from) =>
        targetsOf(state, from).flatMap((to) => [
          attack(from, to),
          attack(from, to, Math.min(3, armies[from] - 1)),
        ]),
      ),
    ],
    defend: () => [1, 2].map((dice) => ({ type: 'defend', dice })),
    occupy: () => [occupy(armies[phase.to]), occupy(armies[phase.to] + armies[phase.from] - 1)],
    fortify: () => [
      END_TURN,
      ...(phase.moves > 2 ? [] : spare).flatMap((from) =>
        fortifiable(state, from).map((to) => fortify(from, to, mostMovable(state, from, to))),
      ),
    ],
  };
  return options[phase.name]();
}

/** Moves that cannot be legal in this state. */
export function illegalMoves(state) {
  const { phase, owners, turn, armies } = state;
  const [own, foreign] = [owners.indexOf(turn), owners.findIndex((owner) => owner !== turn)];
  return [
    place(foreign),
    place(own, 0),
    place(own, 0.5),
    place(own, armiesToPlace(state) + 1),
    place(99),
    { type: 'claim', territory: armies.findIndex(Boolean) },
    { type: 'capital', territory: foreign },
    trade(0, 0, 0),
    attack(foreign, own),
    attack(own, own),
    attack(own, foreign, 4),
    attack(own, 99),
    occupy(0),
    occupy(1e7),
    fortify(own, foreign, 1),
    fortify(own, own, 1),
    fortify(own, owners.lastIndexOf(turn), armies[own]),
    { type: 'defend', dice: 3 },
    { type: 'resign', seat: 9 },
    CHEAT,
    phase.name === 'attack' ? END_TURN : END_ATTACKS,
  ];
}

/** The same game with other dice to come, another deck, other cards and missions for the others, and other land in the fog. */
export function withOtherSecrets(state, seat) {
  const { map, house, owners, armies, roles, outcome, phase } = state;
  const hands = state.hands.map((hand, holder) => (holder === seat ? hand : hand.map((card) => card + 1)));
  const missions = state.missions.map((mission, holder) =>
    holder === seat || outcome ? mission : { ...mission, armies: 9 },
  );
  const isIn = (some) => owners.includes(some) && roles[some] !== 'resigned';
  const hasFog =
    house.fog &&
    !outcome &&
    phase.name !== 'claim' &&
    (isIn(seat) || roles.some((role, some) => role === 'human' && isIn(some)));
  const touches = (one, other) => map.territories[one].neighbours.includes(other);
  const hidden = [...owners.keys()].filter(
    (land) =>
      hasFog &&
      !owners.some(
        (owner, own) => owner === seat && (own === land || touches(own, land) || touches(land, own)),
      ),
  );
  return {
    ...state,
    hands,
    missions,
    owners: owners.map((owner, land) =>
      hidden.includes(land) ? owners[hidden.at(hidden.indexOf(land) - 1)] : owner,
    ),
    armies: armies.map((count, land) => (hidden.includes(land) ? count + 1 : count)),
    deck: [],
    discards: [0],
    random: Random.fromSeed(99).state,
  };
}
