import * as v from 'valibot';
import { parsedOrNull } from '../schema';
import type { Message } from '../text/message';
import type { Account } from './accounts';
import { isGuest, nameOf, whoIn, type Who } from './people';
import { verdictOf, type GameResult } from './result';

/** How much someone has played, won and earned. */
export type Totals = Readonly<Record<'played' | 'won' | 'points', number>>;

/** Everyone's totals at each game, with the games that they only watched counted apart. */
export type RunningTotals = readonly (Totals & {
  readonly who: Who;
  readonly game: string;
  readonly watched: number;
})[];

/** One line of the high scores. Equal points share a rank. */
export interface Ranked extends Totals {
  readonly who: Who;
  readonly name: Message;
  readonly isGuest: boolean;
  readonly rank: number;
}

const storedSchema = v.object({
  version: v.literal(2),
  rows: v.array(
    v.object({
      who: v.string(),
      game: v.string(),
      played: v.number(),
      won: v.number(),
      points: v.number(),
      watched: v.number(),
    }),
  ),
});

const NOTHING: Totals = { played: 0, won: 0, points: 0 };

/** Stored running totals; null if they are damaged or of another version, and must be counted again. */
export function parseTotals(record: unknown): RunningTotals | null {
  return parsedOrNull(storedSchema, record)?.rows ?? null;
}

/** The record that stores running totals. */
export function totalsRecord(rows: RunningTotals): unknown {
  return { version: 2, rows };
}

/** Running totals with some results counted in, or with a `sign` of −1 counted out again. */
export function withResults(totals: RunningTotals, results: readonly GameResult[], sign = 1): RunningTotals {
  const rows = new Map(totals.map((row) => [`${row.game} ${row.who}`, row]));
  for (const result of results) {
    for (const [seat, player] of result.seats.entries()) {
      const who = whoIn(player);
      const { game } = result;
      if (who === null) continue;
      const verdict = verdictOf(result, seat);
      const row = rows.get(`${game} ${who}`);
      const watched = (row?.watched ?? 0) + (verdict === 'watched' ? sign : 0);
      const change = {
        played: verdict === 'watched' ? 0 : sign,
        won: verdict === 'won' ? sign : 0,
        points: sign * result.points[seat],
      };
      rows.set(`${game} ${who}`, { who, game, watched, ...sum(row, change) });
    }
  }
  return [...rows.values()].filter(({ played, watched }) => played + watched > 0);
}

/** The high scores of one game, or of all of them. Ties are in the order of the names as `text` shows them. */
export function ranking(
  totals: RunningTotals,
  accounts: readonly Account[],
  game: string | null,
  text: (name: Message) => string,
): Ranked[] {
  const byPlayer = new Map<Who, Totals>();
  for (const row of totals)
    if (game === null || row.game === game) byPlayer.set(row.who, sum(byPlayer.get(row.who), row));
  return [...byPlayer]
    .flatMap(([who, some]) => {
      const name = nameOf(who, accounts);
      return name === null ? [] : { ...some, who, name, isGuest: isGuest(who) };
    })
    .toSorted((a, b) => b.points - a.points || b.won - a.won || text(a.name).localeCompare(text(b.name)))
    .map((line, _, all) => ({ ...line, rank: 1 + all.findIndex(({ points }) => points === line.points) }));
}

function sum(a: Totals = NOTHING, b: Totals): Totals {
  return { played: a.played + b.played, won: a.won + b.won, points: a.points + b.points };
}
