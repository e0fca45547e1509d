import { expect, it } from 'vitest';
import { Match } from '../../../src/logic/match/match';
import { readSave } from '../../../src/logic/match/read-save';
import { botMove } from '../../../src/logic/games/risk/bots/autoplay';
import { BEHAVIOURS } from '../../../src/logic/games/risk/bots/behaviours';
import { risk } from '../../../src/logic/games/risk/rules';
import { seatingFault } from '../../../src/logic/games/risk/set-up';
import { english } from '../../support/english';
import { sure } from '../../support/results';
import { builtIn, matchOf, RING, ring } from '../../support/risk';

const reader = { rules: risk, levels: BEHAVIOURS, fault: seatingFault };

it.each(['human,human,random', 'human,cheater,aggressive'])(
  'plays %s the same when loaded afresh at every step',
  (kinds) => {
    const unbroken = matchOf(kinds, { map: builtIn('three-isles') });
    const phases = new Set();
    while (unbroken.actor !== null) {
      const { seat, player } = unbroken.actor;
      const loaded = new Match(risk, sure(readSave(reader, JSON.parse(JSON.stringify(unbroken.save)))));
      const move = botMove({
        view: risk.view(loaded.state, seat),
        level: player.level ?? 'aggressive',
        seed: loaded.save.log.length,
      });
      phases.add(loaded.state.phase.name);
      for (const match of [unbroken, loaded]) sure(match.play(move));
      expect(loaded.state).toEqual(unbroken.state);
    }
    expect([...phases]).toEqual(
      expect.arrayContaining(['deploy', 'reinforce', 'attack', 'occupy', 'fortify']),
    );
  },
);

const sound = ring('r5 r1 b1 b1 b1 b3');

it.each([
  [{ armies: [5, 0, 1, 1, 1, 3] }, /armies or cards do not fit the map/],
  [{ armies: [5, 1] }, /do not fit the map/],
  [{ hands: [[77], []] }, /do not fit the map/],
  [{ owners: [0, 0, 1, 1, 1, 4] }, /not in the game/],
  [{ owners: [1, 1, 1, 1, 1, 1] }, /cannot go on/],
  [{ phase: { name: 'occupy', from: 0, to: 5 } }, /cannot go on/],
  [{ phase: { name: 'defend', from: 0, to: 2, force: 1 } }, /cannot go on/],
  [{ phase: { name: 'reinforce', armies: 0, seized: false } }, /cannot go on/],
  [{ random: [0, 0, 0, 0] }, /no seed/],
  [{ roles: ['human', 'cheater'] }, /players do not match/],
  [
    { map: { ...RING, territories: RING.territories.with(0, { ...RING.territories[0], neighbours: [9] }) } },
    /do not join up/,
  ],
  [
    { map: { ...RING, territories: RING.territories.with(0, { ...RING.territories[0], neighbours: [] }) } },
    /do not join up/,
  ],
  [{ map: { ...RING, territories: [] } }, /territories is not valid/],
])('%#: refuses a damaged game with the cause', (damage, reason) => {
  const { save } = matchOf('human,aggressive', { start: sound });
  expect(english(readSave(reader, { ...save, snapshot: { ...sound, ...damage } }).reason)).toMatch(reason);
});
