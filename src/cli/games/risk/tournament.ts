import type { Command } from 'commander';
import { existsSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { readBuiltInMaps } from '../../../logic/games/risk/map/built-in';
import type { RiskMap } from '../../../logic/games/risk/map/types';
import { locate, playGames, type Row } from '../../../logic/games/risk/tournament/play';
import { Results } from '../../../logic/games/risk/tournament/results';
import {
  namesOf,
  settingsFault,
  settingsOf,
  tournamentOptions,
  type Settings,
  type TournamentValues,
} from '../../../logic/games/risk/tournament/settings';
import { rateInWords, standingsOf } from '../../../logic/games/risk/tournament/standings';
import { english } from '../../../logic/text/translator';
import { flagFor } from '../../options';
import { print, showProgress } from '../../output';
import { UsageError } from '../../usage-error';
import { cardsBeside, splitsOption, validMap, type MapOptions } from './maps';

interface Options extends MapOptions, TournamentValues {
  readonly maps: string;
  readonly json?: boolean;
}

const TEXTS = import.meta.glob<string>('../../../../assets/maps/*.map', {
  eager: true,
  query: '?raw',
  import: 'default',
});
const BUILT_IN = readBuiltInMaps((id) => TEXTS[`../../../../assets/maps/${id}.map`]);
// These ids have never meant a file. Any other did before its map was built in, so such a file still comes first.
const RESERVED = new Set(['world', 'three-isles', 'inner-sea', 'twin-realms', 'hundred-shires']);
const GAMES_LISTED = 100;

export function addTournament(risk: Command): void {
  const { players, games, turns, seed, ...house } = tournamentOptions(true, 1);
  risk
    .command('tournament')
    .description('play computer behaviours against each other')
    .option(
      '--maps <LIST>',
      `map files and built-in maps (${BUILT_IN.map(({ id }) => id).join(', ')})`,
      'world',
    )
    .addOption(flagFor('--players <LIST>', 'who plays', players))
    .addOption(flagFor('--games <G>', 'games on each map', games))
    .addOption(flagFor('--turns <D>', 'rounds after which a game is a draw', turns))
    .addOption(flagFor('--seed <S>', 'decides everything', seed))
    .addOption(flagFor('--mode <MODE>', 'how to win', house.mode))
    .addOption(flagFor('--cards <VALUES>', 'what sets are worth', house.cards))
    .addOption(flagFor('--fives', 'short for --cards fives', house.fives))
    .addOption(flagFor('--fog', 'each player sees only their own land and its neighbours', house.fog))
    .addOption(flagFor('--claim', 'house rule: territories are claimed in turn', house.claim))
    .addOption(flagFor('--neutral', 'house rule: a neutral army, for two players', house.neutral))
    .addOption(flagFor('--unlimited', 'house rule: unlimited fortifying', house.unlimited))
    .addOption(flagFor('--neighbours', 'house rule: fortify to neighbours only', house.neighbours))
    .addOption(
      flagFor('--movein', 'house rule: move in at least as many armies as dice rolled', house.movein),
    )
    .addOption(
      flagFor(
        '--rounds <N>',
        'house rule: the round after which the most territories wins, or 0',
        house.rounds,
      ),
    )
    .addOption(splitsOption())
    .option('--json', 'print one JSON object for each game')
    .action(run);
}

function builtInCalled(name: string): (typeof BUILT_IN)[number] | undefined {
  const known = BUILT_IN.find(({ id }) => id === name.toLowerCase());
  if (known === undefined || RESERVED.has(known.id)) return known;
  return existsSync(name) && !statSync(name).isDirectory() ? undefined : known;
}

async function readMaps(
  names: readonly string[],
  options: MapOptions & Pick<Options, 'mode'>,
): Promise<RiskMap[]> {
  const maps: RiskMap[] = [];
  for (const name of names) {
    const known = builtInCalled(name);
    const read = known ?? (await validMap(name, options, 'no game was played'));
    const cards = !known && options.mode === 'missions' && (await cardsBeside(name, read));
    maps.push(known?.map ?? { ...read.map, name: basename(name, extname(name)), ...(cards && { cards }) });
  }
  return maps;
}

async function run({ maps, json, ...values }: Options): Promise<void> {
  const names = maps
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  const settings = settingsOf(values, await readMaps(names, values), true);
  const fault = settingsFault(settings);
  if (fault !== null) throw new UsageError(english(fault));

  const results = new Results(settings);
  const isListed = json || results.total <= GAMES_LISTED;
  for (let index = 0; index < results.total; index++) {
    const { mapSettings, game } = locate(settings, index);
    const [row] = playGames(mapSettings, game, 1);
    results.set(index, row);
    if (isListed)
      await print(
        json
          ? asJson(settings, names[mapSettings.place], game, row)
          : forPeople(settings, mapSettings.map, game, row),
      );
    if (!(isListed && process.stdout.isTTY)) showProgress(`${index + 1} of ${results.total}`);
  }
  showProgress('');
  if (!json) await print(summary(results));
}

function asJson({ players }: Settings, map: string, game: number, { winner, ...rest }: Row): string {
  const won =
    winner === null
      ? { winner: null, winnerSeat: null }
      : { winner: players[winner], winnerSeat: winner + 1 };
  return JSON.stringify({ map, game: game + 1, ...won, ...rest });
}

function forPeople(settings: Settings, map: RiskMap, game: number, { winner, rounds }: Row): string {
  return `${map.name}, game ${game + 1}: ${winner === null ? 'Draw' : english(namesOf(settings)[winner])}, after ${rounds} ${rounds === 1 ? 'round' : 'rounds'}`;
}

function summary(results: Results): string {
  const { games, wins, draws } = standingsOf(results).overall;
  const counts = [...wins, draws];
  const lines = [...namesOf(results.settings).map(english), 'Draw'].map(
    (name, place) =>
      `  ${name.padEnd(13)}${String(counts[place]).padStart(7)}  ${rateInWords(counts[place], games).map(english).join(' ')}`,
  );
  return [`Wins in ${games} ${games === 1 ? 'game' : 'games'}, with 95% intervals:`, ...lines].join('\n');
}
