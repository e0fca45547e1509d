import type { VNode } from 'preact';
import { rateInWords } from '../../../../logic/games/risk/tournament/standings';
import type { Message } from '../../../../logic/text/message';
import { t } from '../../../../platform/language';
import { Emblem } from '../emblem';

interface RatesProps {
  readonly name: string;
  /** What the rows are. */
  readonly heading: string;
  readonly players: readonly Message[];
  /** Each cell is wins and games. One after the players' is for draws. */
  readonly rows: readonly {
    readonly name: Message;
    readonly cells: readonly (readonly [number, number])[];
  }[];
}

/** Win rates with their 95% intervals, in a column for each player. */
export function Rates({ name, heading, players, rows }: RatesProps): VNode {
  return (
    <table class="results">
      <caption class="eyebrow">{name}</caption>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          {players.map((player, seat) => (
            <th key={seat} scope="col">
              <Emblem colour={seat} size={16} /> {t(player)}
            </th>
          ))}
          {rows[0].cells.length > players.length && <th scope="col">{t('Draw', undefined, 'result')}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            <th scope="row">{t(row.name)}</th>
            {row.cells.map(([wins, games], column) => (
              <td key={column}>
                {rateInWords(wins, games).flatMap((part) => [<span class="unbroken">{t(part)}</span>, ' '])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
