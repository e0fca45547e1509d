import { describe, expect, it } from 'vitest';
import { playOn } from '../../src/logic/games/risk/bots/autoplay';
import { rollTable } from '../../src/logic/games/risk/dice';
import { draftOf } from '../../src/logic/games/risk/editor/draft';
import { diagramOf } from '../../src/logic/games/risk/editor/diagram';
import { growLand } from '../../src/logic/games/risk/land/grow';
import { readCards } from '../../src/logic/games/risk/map/cards-format';
import { readMapFile } from '../../src/logic/games/risk/map/read-map';
import { conquestChance } from '../../src/logic/games/risk/odds';
import { STANDARD_RULES } from '../../src/logic/games/risk/start-up';
import { playGames } from '../../src/logic/games/risk/tournament/play';
import { decodeText } from '../../src/logic/text/decode';
import { corpusFile, corpusJson } from '../support/corpus';
import { drawingFaults } from '../support/land';
import { rewritten, unnumbered } from '../support/maps';
import { sure } from '../support/results';
import { matchOf, WORLD } from '../support/risk';
import { settingsOf } from '../support/tournament';

const manifest = corpusJson('risk/maps.json');
const read = (file) => readMapFile(corpusFile(`risk/maps/${file}`), file);
const codes = (faults) => new Set(faults.map(({ code }) => code));

describe('the odds', () => {
  const { singleRoll, winProbability, large } = corpusJson('risk/dice.json');

  it.each(singleRoll)(
    'of $attackerDice dice against $defenderDice are exact',
    ({ attackerDice, defenderDice, total, outcomes }) => {
      const { losses } = rollTable(attackerDice, defenderDice);
      const counted = outcomes.map(
        ({ attackerLoses }) => losses.filter((lost) => lost === attackerLoses).length,
      );
      expect([losses.length, counted]).toEqual([total, outcomes.map(({ count }) => count)]);
    },
  );

  it('of whole battles are exact', () => {
    const battles = [
      ...winProbability.flatMap((row, a) => row.map((p, d) => ({ A: a + 1, D: d + 1, p }))),
      ...large,
    ];
    expect(battles.length).toBeGreaterThan(900);
    expect(battles.filter(({ A, D, p }) => Math.abs(conquestChance(A, D) - p) > 1e-11)).toEqual([]);
  });
});

it('has the classic world’s borders and bonuses', () => {
  // The reference misspells two names.
  const spelt = (name) => ({ Venezuala: 'Venezuela', Yatusk: 'Yakutsk' })[name] ?? name;
  const facts = ({ territories, continents }) =>
    new Set(
      territories.flatMap(({ name, continent, neighbours }) =>
        neighbours.map(
          (other) =>
            `${spelt(name)} in ${JSON.stringify(continents[continent])} to ${spelt(territories[other].name)}`,
        ),
      ),
    );
  expect(facts(WORLD)).toEqual(facts(read('world.917d18.map').map));
});

it.each(manifest)(
  '$file gets its verdict, a listed code and its counts',
  ({ file, valid, errors, counts }) => {
    const report = read(file);
    expect(report.map !== null).toBe(valid);
    expect(errors.some((code) => codes(report.errors).has(code))).toBe(!valid);
    expect(report.counts).toMatchObject(counts ?? {});
  },
);

it.each(manifest.filter(({ valid }) => valid))(
  '$file gets its warnings, survives a file, is drawn true and is played out',
  ({ file, warnings }) => {
    const report = read(file);
    const { map } = report;
    expect(codes(report.warnings)).toEqual(new Set(warnings));
    const again = rewritten(report.read.document, file);
    expect([again.map, unnumbered(again.read.document)]).toEqual([map, unnumbered(report.read.document)]);
    expect(drawingFaults(map, growLand(map))).toEqual([]);
    const match = matchOf(
      map.territories.length > 2 ? 'strategist,aggressive,random' : 'strategist,aggressive',
      {
        map,
      },
    );
    match.playAll(playOn({ state: match.state, seats: match.save.seats, seed: 1, played: 0 }, 1e6));
    expect(match.state.outcome).not.toBeNull();
  },
);

it.each(manifest.filter(({ file, valid }) => !valid && read(file).read))(
  '$file opens in the editor, and is saved whole',
  ({ file }) => {
    const {
      errors,
      read: { document },
    } = read(file);
    const { markers } = diagramOf(draftOf('id', file, document), errors);
    expect(markers.filter(({ x, y }) => x >= 0 && y >= 0)).toHaveLength(document.territories.length);
    const again = rewritten(document).read.document;
    expect([unnumbered(again.territories), again.unread.length]).toEqual([
      unnumbered(document.territories),
      document.unread.length,
    ]);
  },
);

it.each([
  ['risk.b51213', 'risk', 44, 14],
  ['roman-empire.f54d05', 'roman_empire', 46, 27],
  ['riskeurope.b3eeff', 'RiskEurope', 48, 19],
  ['ameroki.86ed44', 'ameroki', 108, 0],
  ['uk.230f39', 'nomission', 62, 0],
])('%s plays missions with its own %s.cards', (name, file, packSize, missionCount) => {
  const { map } = read(`${name}.map`).read;
  const { pack, missions } = sure(readCards(decodeText(corpusFile(`risk/cards/${file}.cards`)), map));
  expect([pack.length, missions.length]).toEqual([packSize, missionCount]);
  const house = { ...STANDARD_RULES, mode: 'missions' };
  const settings = { ...settingsOf({ players: ['hard', 'medium', 'medium'], turns: 100, house }), place: 0 };
  expect(
    playGames({ ...settings, map: { ...map, cards: { pack, missions } } }, 0, 3).map(({ winner }) => winner),
  ).not.toContain(null);
});
