import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { STANDARD_RULES } from '../../../src/logic/games/risk/start-up';
import { newTournament, readTournamentFile } from '../../../src/logic/games/risk/tournament/files';
import { locate, recordGame } from '../../../src/logic/games/risk/tournament/play';
import { english } from '../../support/english';
import { sure } from '../../support/results';
import { RING } from '../../support/risk';
import { resultsOf, settingsOf } from '../../support/tournament';

describe('a file', () => {
  const tournament = newTournament(settingsOf({ maps: [RING] }), 'id', 1);
  const read = (changes) => readTournamentFile(Buffer.from(JSON.stringify({ ...tournament, ...changes })));

  it('holds its own copies of the maps', () => expect(sure(read({}))).toEqual(tournament));

  // This file stands for what users have stored. Never edit it.
  it('from version 1 opens whole, and reruns to the results that it had', () => {
    const bytes = readFileSync(new URL('../../fixtures/tournament-v1.json', import.meta.url));
    const { settings, versions } = sure(readTournamentFile(bytes));
    const stored = JSON.parse(bytes.toString()).settings;
    const { setsByFives, ...house } = stored.house;
    expect(settings).toEqual({
      ...stored,
      house: { ...STANDARD_RULES, ...house, cards: setsByFives ? 'fives' : 'rising' },
    });
    expect(versions).toEqual(stored.players.map(() => 1));
    expect(resultsOf(settings).cells.join(' ')).toMatchInlineSnapshot(
      `"8 2 16 0 12 0 1 1 3 12 0 0 10 1 21 12 0 0 4 2 9 0 6 0 1 1 2 6 0 0 7 2 16 0 6 0"`,
    );
  });

  it('from version 2 has its game, move by move', () => {
    const bytes = readFileSync(new URL('../../fixtures/tournament-v2.json', import.meta.url));
    const { settings, games } = sure(readTournamentFile(bytes));
    expect(recordGame(locate(settings, 0).mapSettings, 0, games[0]).row).toMatchObject({
      winner: 0,
      territories: [7, 5],
    });
  });

  it.each([
    [{ format: 'parlour-save' }, 'It is not a Parlour tournament.'],
    [{ version: 3 }, /newer version/],
    [{ settings: { ...tournament.settings, players: ['wizard', 'random'] } }, /damaged: settings.players.0/],
    [{ settings: { ...tournament.settings, games: 1e9 } }, /number of games/],
  ])('%#: is refused with the cause', (changes, reason) =>
    expect(english(read(changes).reason)).toMatch(reason),
  );
});
