import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Match, replay } from '../../src/logic/match/match';
import { playerName } from '../../src/logic/match/players';
import { readSaveFile } from '../../src/logic/match/read-save';
import { english } from '../support/english';
import { GAMES } from '../support/games';
import { sure } from '../support/results';

// These files stand for what players have stored. Add to them; never edit or remove one.
const FOLDER = new URL('../fixtures/', import.meta.url);

describe.each(GAMES)('saved games of $id', (game) => {
  const names = readdirSync(FOLDER).filter((name) => name.startsWith(`${game.id}-`));

  it('exist', () => expect(names).not.toEqual([]));

  it.each(names)('%s opens whole, replays and plays on', (name) => {
    const bytes = readFileSync(new URL(name, FOLDER));
    const stored = JSON.parse(bytes.toString());
    const save = sure(readSaveFile(game, bytes));
    expect(save).toMatchObject({ series: stored.series, help: stored.help });
    const shown = (seat) => ({ ...seat, name: english(playerName(seat)) });
    expect(save.seats.map(shown)).toMatchObject(stored.seats.map(shown));
    expect([save.log.length, save.undone.length]).toEqual([stored.log.length, stored.undone.length]);
    expect(sure(replay(game.rules, save.start, save.log))).toEqual(save.snapshot);
    const match = new Match(game.rules, save);
    if (save.outcome) sure(match.undo());
    expect(match.play(game.legalMoves(match.state)[0]).ok).toBe(true);
  });
});
