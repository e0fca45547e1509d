import { describe, expect, it } from 'vitest';
import { hint } from '../../../src/logic/games/risk/coach';
import { NO_DEMANDS } from '../../../src/logic/games/risk/missions';
import { risk } from '../../../src/logic/games/risk/rules';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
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
  play,
  reinforcing,
  ring,
  VARIANTS,
} from '../../support/risk';
import { settingsOf } from '../../support/tournament';

const SEATS = seatedAt(['You', 'Blue', 'Yellow'].map((name) => ({ kind: 'human', name })));
const advice = (state) => inEnglish(hint(risk.view(state, risk.toAct(state)), SEATS, true));

describe('the coach', () => {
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
    const { move, text } = advice(ring('r6 r9 b20 b20 b20 b1', { hasConquered: true }));
    expect([move, text]).toEqual([
      attack(A, F),
      expect.stringContaining('break into East, which earns Blue 3 armies a turn'),
    ]);
  });

  it('reinforces to take the cheap continent', () => {
    expect(advice(ring('r1 b2 b30 b30 r1 b30', { phase: reinforcing(6) }))).toMatchObject({
      text: expect.stringMatching(/^Place \d on A.*: you can then take West, worth 2 armies a turn/),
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
      advice(
        ring(picture, {
          phase: reinforcing(3),
          hands: [hand, [], []],
          setsTraded: 6,
          roles: ['human', 'computer', 'computer'],
        }),
      );
    expect(holding('r99 b99 b99 y99 y99 y99', [A, B, C]).text).toMatch(/^Keep your set/);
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

  it.each(VARIANTS)('has a whole sentence for each of its moves, by $mode with fog $fog', (variant) => {
    const house = {
      ...STANDARD_RULES,
      ...variant,
      claim: variant.fog,
      fortifyNeighboursOnly: true,
      fortifyUnlimited: !variant.fog,
    };
    const mapSettings = {
      ...settingsOf({ players: ['hard', 'medium', 'random'], turns: 30, house }),
      map: builtIn('inner-sea'),
      place: 0,
    };
    const replay = new TurnReplay(recordGame(mapSettings, 0));
    const kinds = new Set();
    for (
      let played = 0;
      played < replay.length;
      played += played < 30 || played >= replay.turnStart(0).played ? 1 : 5
    ) {
      const { state } = replay.at(played);
      const { move, text } = advice(state);
      expect(text).toMatch(/^[A-Z][^.]+[\w%]\.( [^.]+\.)?$/);
      expect(text).not.toMatch(/null|undefined|NaN|: \./);
      expect(risk.apply(state, move).reason).toBeUndefined();
      kinds.add(move.type);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['place', 'attack', 'occupy']));
  });

  it('wins by a mission when it can, but leaves that aside where others can hear', () => {
    const missions = [
      { ...NO_DEMANDS, continents: [0] },
      { ...NO_DEMANDS, territories: 6 },
    ];
    const view = risk.view(ring('r9 b5 b30 b30 b30 b1', { house: { mode: 'missions' }, missions }), 0);
    expect(inEnglish(hint(view, seatedAt(SEATS, [0])))).toMatchObject({
      move: attack(A, B),
      text: expect.stringContaining('to win the game'),
    });
    expect(inEnglish(hint(view, SEATS))).toEqual(
      inEnglish(hint({ ...view, missions: missions.toReversed() }, SEATS)),
    );
  });
});
