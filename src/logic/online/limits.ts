const DAY_MS = 86_400_000;

/** What a server allows. `docs/hosting.md` states each of these. */
export const LIMITS = {
  /** The message that makes a table, which may hold a map, in bytes. */
  greetingBytes: 1_000_000,
  /** Any other message, in characters. */
  messageLength: 64_000,
  tables: 10_000,
  watchersAtTable: 30,
  screensOfPlayer: 8,
  movesInGame: 100_000,
  /** How long a table is kept after its last change: while a seat is free, and once the game has begun. */
  waitingMs: 7 * DAY_MS,
  idleMs: 90 * DAY_MS,
  /** The most of each turn that is put down to the network. */
  lagMs: 1000,
  betweenReactionsMs: 1500,
} as const;

/** How long an absent player's move is waited for, where the game can make it: with no screen, and with one. */
export const ABSENT_MS = { away: 5000, connected: 30_000 } as const;
