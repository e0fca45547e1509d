import { expect, it } from 'vitest';
import { playOn } from '../../../src/logic/games/risk/bots/autoplay';
import { EventLog } from '../../../src/logic/games/risk/event-log';
import { shortCount } from '../../../src/logic/games/risk/colours';
import { narrate } from '../../../src/logic/games/risk/narration';
import { risk } from '../../../src/logic/games/risk/rules';
import { historyOf } from '../../../src/logic/host/frames';
import { english } from '../../support/english';
import { sure } from '../../support/results';
import {
  A,
  attack,
  B,
  C,
  END_ATTACKS,
  F,
  fortify,
  matchOf,
  occupy,
  place,
  reinforcing,
  ring,
  trade,
} from '../../support/risk';

const logOf = ({ save }, earlier) => EventLog.of(historyOf(risk, save, null), save.seats.length, earlier);
const opened = () =>
  matchOf('human,aggressive', {
    start: ring('r9 r1 b1 b1 b1 b1', { phase: reinforcing(5), hands: [[A, B, C], []] }),
  });

it('tells a turn phase by phase, with the figures to check it', () => {
  const match = opened();
  match.playAll([trade(0, 1, 2), place(A, 9), attack(A, F), occupy(4), END_ATTACKS, fortify(F, B, 2)]);
  const told = logOf(match).sections.map(
    ({ phase, events }) => `${phase}: ${english(narrate(events, match.save.seats, match.state))}`,
  );
  expect(told).toEqual([
    'reinforce: You traded infantry, cavalry and artillery for 4 armies, and 2 more on A. You placed 9 on A.',
    expect.stringMatching(
      /^attack: You attacked F from A: \d-\d-\d against \d.*Aggressive lost 1\. You took F\. You moved 4 armies into F\.$/,
    ),
    'fortify: You ended the attack phase. You moved 2 armies from F to B. You ended the turn and drew a card.',
    'reinforce: Aggressive received 3 armies for 3 territories.',
  ]);
});

it('forgets what was undone', () => {
  const match = opened();
  match.play(place(A));
  const earlier = logOf(match);
  match.undo();
  match.play(place(B));
  expect(logOf(match, earlier).current.events).toMatchObject([{ placements: [{ territory: B }] }]);
});

it('counts the holdings each round, and one side’s luck is the other’s misfortune', () => {
  const match = matchOf('aggressive,random');
  match.playAll(playOn({ state: match.state, seats: match.save.seats, seed: 1, played: 0 }, 1e6));
  const { holdingsByRound, luck } = logOf(match);
  expect([
    holdingsByRound.length,
    holdingsByRound[0],
    Math.max(...holdingsByRound.at(-1).territories),
  ]).toEqual([match.state.round + 1, { territories: [21, 21], armies: [40, 40] }, 42]);
  expect(luck[0].armies).not.toBe(0);
  expect(luck[1]).toEqual({ rolls: luck[0].rolls, armies: -luck[0].armies });
});

it('keeps large counts to four characters', () => {
  expect([999, 1000, 9999, 10_000, 999_999, 41_000_000].map(shortCount).map(english)).toEqual([
    '999',
    '1k',
    '9.9k',
    '10k',
    '999k',
    '41M',
  ]);
});

it('counts a conquest’s armies only if no more can follow them', () => {
  const { seats } = matchOf('human,aggressive').save;
  const told = (picture, house) => {
    const { state, events } = sure(risk.apply(ring(picture, { house }), attack(A, F)));
    return narrate(
      events.filter(({ type }) => type === 'conquered'),
      seats,
      state,
    );
  };
  expect([told('r9 r1 b1 b1 b1 b1'), told('r4 r1 b1 b1 b1 b1', { moveInDice: true })].map(english)).toEqual([
    'You took F.',
    'You took F with 3 armies.',
  ]);
});
