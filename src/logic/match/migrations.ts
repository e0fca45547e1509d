import type { Alias, Naming } from './players';
import type { Score } from './save';

// Earlier releases stored English. This is what they wrote, so none of it may follow today's messages or games.

type Fields = Readonly<Record<string, unknown>>;

const GUEST_NAMES = new Map<string, Naming>([
  ['You', { name: '', alias: 'you' }],
  ['Player 1', { name: '', alias: 'player', number: 1 }],
  ['Player 2', { name: '', alias: 'player', number: 2 }],
  ['Red', { name: '', alias: 'red' }],
  ['Blue', { name: '', alias: 'blue' }],
  ['Yellow', { name: '', alias: 'yellow' }],
  ['Green', { name: '', alias: 'green' }],
  ['Purple', { name: '', alias: 'purple' }],
  ['Pink', { name: '', alias: 'pink' }],
]);

const COMPUTER_NAMES = new Map<string, Alias>([
  ['Computer', 'computer'],
  ['Level', 'level'],
  ['Beginner', 'beginner'],
  ['Club', 'club'],
  ['Expert', 'expert'],
  ['Perfect', 'perfect'],
  ['Aggressive', 'aggressive'],
  ['Benevolent', 'benevolent'],
  ['Random', 'random'],
  ['Cheater', 'cheater'],
  ['Strategist', 'strategist'],
]);

const GAME_NAMES = new Map([
  ['From a backup', 'backup'],
  ['Begun as a guest', 'guest'],
  ['Begun earlier', 'displaced'],
  ['From another tab', 'other-tab'],
]);

const VARIANTS = new Map<unknown, (text: string) => string | undefined>([
  ['connect4', opponentId],
  ['chess', opponentId],
  ['mastermind', spaceId],
  ['sudoku', sudokuLevelId],
]);

const NOTES = new Map<unknown, (text: string) => Score['facts']>([
  ['connect4', (text) => (text === 'By resignation' ? { isResigned: true } : undefined)],
  ['chess', chessFacts],
  ['mastermind', mastermindFacts],
  ['sudoku', sudokuFacts],
]);

/** A version 1 save as version 2. Like the other upgrades, it returns anything else, and any damaged part, as it is. */
export function upgradeSave(record: unknown): unknown {
  if (!isFields(record) || record['version'] !== 1) return record;
  const { caption: _, score, ...save } = record;
  return {
    ...save,
    version: 2,
    seats: upgradeSeats(save['seats']),
    ...(isFields(score) && { score: upgradeScore(score, save) }),
  };
}

/** A version 2 result as version 3. */
export function upgradeResult(record: unknown): unknown {
  if (!isFields(record) || record['version'] !== 2) return record;
  return { ...upgradeScore(record, record), version: 3, seats: upgradeSeats(record['seats']) };
}

/** A version 1 named game as version 2. Its save is upgraded separately. */
export function upgradeNamedGame(record: unknown): unknown {
  if (!isFields(record) || record['version'] !== 1 || typeof record['name'] !== 'string') return record;
  const { name, save } = record;
  const seats: unknown[] = isFields(save) && Array.isArray(save['seats']) ? save['seats'] : [];
  const players = seats.map((seat) => (isFields(seat) ? seat['name'] : ''));
  const isByPlayers = players.includes('Deleted player') && name === players.join(' v ');
  const reason = isByPlayers ? 'deleted-player' : GAME_NAMES.get(name);
  return { ...record, version: 2, ...(reason && { name: '', reason }) };
}

/** A guest's name as an alias, if it is one that unnamed guests were given. Typed or given, it was always one guest. */
export function guestNaming(name: string): Naming {
  return GUEST_NAMES.get(name) ?? { name };
}

/** The name that a guest was stored under, from which the origins of their daily games are still made. */
export function formerGuestName({ name, alias, number }: Naming): string {
  const [former] = [...GUEST_NAMES].find(([, some]) => some.alias === alias && some.number === number) ?? [];
  return name || (former ?? '');
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

function upgradeSeats(seats: unknown): unknown {
  return Array.isArray(seats) ? seats.map(upgradeSeat) : seats;
}

function upgradeSeat(seat: unknown): unknown {
  if (!isFields(seat) || typeof seat['name'] !== 'string') return seat;
  const { kind, name, player } = seat;
  if (player === 'deleted') return { ...seat, name: '', alias: 'deleted' };
  if (player !== undefined) return seat;
  const [, word, number] = /^(\w+)(?: ([1-9]))?$/.exec(name) ?? [];
  const alias = kind === 'bot' ? COMPUTER_NAMES.get(word) : undefined;
  // A computer that took over a guest's seat has the guest's name.
  if (alias === undefined) return { ...seat, ...guestNaming(name) };
  return { ...seat, name: '', alias, ...(number && { number: Number(number) }) };
}

function upgradeScore({ variant, note, ...score }: Fields, { game, seats }: Fields): Fields {
  const id = typeof variant === 'string' ? VARIANTS.get(game)?.(variant) : undefined;
  const facts = typeof note === 'string' ? NOTES.get(game)?.(note) : undefined;
  const breaker: unknown = game === 'mastermind' && Array.isArray(seats) ? seats[0] : null;
  return {
    ...score,
    ...(variant !== undefined && { variant: id ?? variant }),
    ...(facts ? { facts } : note !== undefined && { oldNote: note }),
    ...(isFields(breaker) && breaker['kind'] === 'bot' && { isWatched: true }),
  };
}

function opponentId(text: string): string | undefined {
  if (text === 'Two players') return 'two-players';
  return /^Level (\d)$/.exec(text)?.[1] ?? COMPUTER_NAMES.get(text);
}

function spaceId(text: string): string | undefined {
  const [, pegs, colours, repeats] = /^(\d+) of (\d+)( with repeats)?$/.exec(text) ?? [];
  return pegs && `${pegs}x${colours}${repeats ? '-repeats' : ''}`;
}

function sudokuLevelId(text: string): string | undefined {
  return /^(Easy|Medium|Hard|Expert|Master)(, imported)?$/.exec(text)?.[0].toLowerCase().replace(', ', '-');
}

function chessFacts(text: string): Score['facts'] {
  const parts = /^(Chess960, )?(From a set position, )?(?:([\d.]+)\+([\d.]+), )?$/.exec(text && `${text}, `);
  if (parts === null) return undefined;
  const [, chess960, custom, minutes, seconds] = parts;
  const control = {
    base: Math.round(Number(minutes) * 60_000),
    increment: Math.round(Number(seconds) * 1000),
  };
  return { isChess960: Boolean(chess960), isCustom: Boolean(custom), control: minutes ? control : null };
}

function mastermindFacts(text: string): Score['facts'] {
  const parts =
    /^(Daily code\. )?(Practice\. )?(Solved in|Not solved after) (\d+) rounds?(?:\. Secret (\d+))?(?:\. Guesses (.+))?$/.exec(
      text,
    );
  if (parts === null) return undefined;
  const [, daily, practice, ending, rounds, secret, guesses] = parts;
  const written = guesses ? guesses.split(', ') : [];
  const rows = written.flatMap((row) => {
    const [, guess, full, hollow] = /^(\d+) (●*)(○*)–?$/.exec(row) ?? [];
    return guess ? { guess, wellPlaced: full.length, misplaced: hollow.length } : [];
  });
  if (rows.length !== written.length || rows.length !== Number(rounds)) return undefined;
  return {
    isDaily: Boolean(daily),
    isPractice: Boolean(practice),
    isSolved: ending === 'Solved in',
    secret: secret || null,
    rows,
  };
}

function sudokuFacts(text: string): Score['facts'] {
  const parts =
    /^(daily puzzle, )?(\d+) mistakes?, (\d+) reveals?, (\d+) hints?(?: \((\d+) explained\))?$/.exec(text);
  if (parts === null) return undefined;
  const [mistakes, reveals, hints, explained] = parts.slice(2).map((count) => Number(count || 0));
  return { isDaily: Boolean(parts[1]), mistakes, reveals, hints, explained };
}
