import { describe, expect, it } from 'vitest';
import { planRoutes } from '../../../src/logic/games/risk/bots/strategist/routes';
import { hint } from '../../../src/logic/games/risk/coach';
import { risk } from '../../../src/logic/games/risk/rules';
import { recordGame } from '../../../src/logic/games/risk/tournament/play';
import { TurnReplay } from '../../../src/logic/games/risk/turn-replay';
import { seatedAt } from '../../../src/logic/host/seats';
import { inEnglish } from '../../support/english';
import {
  A,
  attack,
  B,
  builtIn,
  C,
  D,
  E,
  END_ATTACKS,
  F,
  fortify,
  place,
  play,
  reinforcing,
  ring,
} from '../../support/risk';
import { settingsOf } from '../../support/tournament';

const SEATS = seatedAt(['You', 'Blue', 'Yellow'].map((name) => ({ kind: 'human', name })));
const advice = (state) => inEnglish(hint(risk.view(state, risk.toAct(state)), SEATS, true));

describe('routes', () => {
  const steps = (picture, base, goal, reserve = 0) =>
    planRoutes(
      ring(picture),
      { bases: [base], reserve, mayReinforce: () => true },
      new Set([goal]),
      1,
    )?.[0].steps.map(({ to }) => to);

  it('go round a strong territory, and through a one-way border only its way', () => {
    expect(steps('r20 b30 b1 b1 b1 b1', A, C)).toEqual([D, C]);
    expect(steps('b1 b1 b9 r20 b1 b1', D, A)).toEqual([E, F, A]);
  });

  it('are not planned beyond the armies to hand', () => {
    expect([0, 9].map((reserve) => steps('r2 b5 b1 b9 b1 b9', A, B, reserve))).toEqual([undefined, [B]]);
  });
});

describe('the Strategist', () => {
  it('eliminates a player whose cards pay for it', () => {
    const { move, text } = advice(
      ring('r20 b1 b30 b30 b30 y6', { hands: [[], [], [A, B, C, D]], setsTraded: 6 }),
    );
    expect([move, text]).toEqual([
      attack(A, F),
      expect.stringContaining('eliminate Yellow and take 4 cards'),
    ]);
  });

  it('breaks a rival’s continent', () => {
    const { move, text } = advice(ring('r12 r1 b30 b30 b30 b4', { hasConquered: true }));
    expect([move, text]).toEqual([
      attack(A, F),
      expect.stringContaining('break into East, which earns Blue 3 armies a turn'),
    ]);
  });

  it('reinforces to take the cheap continent', () => {
    expect(advice(ring('r1 b2 b30 b30 r1 b30', { phase: reinforcing(6) }))).toEqual({
      move: place(A, 6),
      text: 'Place 6 on A: you can then take West, worth 2 armies a turn.',
    });
  });

  it('makes a cheap conquest for the card, and then rests', () => {
    const picture = 'r5 b30 y1 y30 r5 b1';
    expect(advice(ring(picture, { setsTraded: 6 })).move).toMatchObject({ type: 'attack', to: F });
    expect(advice(ring('r3 b30 b30 y30 r3 y30')).move).toEqual(END_ATTACKS);
  });

  it('brings idle armies to a front', () => {
    expect(advice(ring('r2 r9 r5 b9 b9 b9', { phase: { name: 'fortify' } })).move).toEqual(fortify(B, C, 8));
  });

  it('keeps a set until it opens something up, or the hand is full', () => {
    const holding = (picture, hand) =>
      advice(ring(picture, { phase: reinforcing(3), hands: [hand, []], setsTraded: 6 }));
    expect(holding('r1 b99 b99 b99 b99 b99', [A, B, C]).text).toMatch(/^Keep your set/);
    expect(holding('r1 b99 b99 b99 b99 b99', [A, B, C, D, E]).move.type).toBe('trade');
    expect(holding('r1 b2 b2 b2 b2 b2', [A, B, C]).text).toBe(
      'Trade a set for 20 armies: with them you can eliminate Blue.',
    );
  });

  it('says which armies go on when most should stay behind', () => {
    const state = ring('r9 b1 b30 b30 r1 r1', {
      phase: { name: 'occupy', from: A, to: F },
      hasConquered: true,
    });
    expect(advice(state).text).toBe(
      'Move in 1 army: the rest can go on from A to take West, worth 2 armies a turn.',
    );
  });

  it('advises a defender', () => {
    expect(advice(play(ring('r9 r1 b1 b1 b1 b5', { roles: ['human', 'human'] }), attack(A, F))).move).toEqual(
      { type: 'defend', dice: 2 },
    );
  });

  it('has a whole sentence for each of its moves, under every house rule', () => {
    const house = { setsByFives: true, fortifyNeighboursOnly: true, moveInDice: true, roundLimit: null };
    const mapSettings = {
      ...settingsOf({ players: ['strategist', 'strategist', 'random'], turns: 30, house }),
      map: builtIn('inner-sea'),
      place: 0,
    };
    const kinds = new Set();
    for (const game of [0, 1, 2]) {
      const replay = new TurnReplay(recordGame(mapSettings, game));
      for (let { played } = replay.turnStart(0); played < replay.length; played++) {
        const { move, text } = advice(replay.at(played).state);
        expect(text).toMatch(/^[A-Z][^.]+[\w%]\.$/);
        expect(text).not.toMatch(/null|undefined|NaN|: \./);
        kinds.add(move.type);
      }
    }
    expect([...kinds]).toEqual(
      expect.arrayContaining(['place', 'trade', 'attack', 'occupy', 'end-attacks', 'fortify', 'end-turn']),
    );
  });
});
