import type { VNode } from 'preact';
import type { Player } from '../../../logic/match/players';
import type { Census, Chronicle } from '../../../logic/games/risk/chronicle';
import { LIVERIES, shortCount } from '../../../logic/games/risk/livery';
import { LineChart } from '../../review/line-chart';
import { Emblem } from './emblem';

interface FortunesProps {
  readonly seats: readonly Player[];
  readonly chronicle: Chronicle;
}

/** How a finished game went: holdings over time, and whom the dice favoured. */
export function Fortunes({ seats, chronicle }: FortunesProps): VNode {
  return (
    <section class="card stack fortunes" aria-label="Fortunes">
      {chronicle.censuses.length > 1 &&
        (['territories', 'armies'] as const).map((measure) => (
          <OverTime key={measure} seats={seats} censuses={chronicle.censuses} measure={measure} />
        ))}
      <table>
        <caption class="eyebrow">Dice luck</caption>
        <thead>
          <tr class="muted">
            <th scope="col">Player</th>
            <th scope="col">Rolls</th>
            <th scope="col">Luck</th>
          </tr>
        </thead>
        <tbody>
          {chronicle.luck.map(({ rolls, armies }, seat) => (
            <tr key={seat}>
              <th scope="row">
                <Emblem seat={seat} size={16} /> {seats[seat].name}
              </th>
              <td>{rolls.toLocaleString('en-GB')}</td>
              <td>
                {armies.toLocaleString('en-GB', {
                  signDisplay: 'exceptZero',
                  minimumFractionDigits: 1,
                  maximumFractionDigits: 1,
                })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">Luck is the armies saved or lost, compared with average dice.</p>
    </section>
  );
}

interface OverTimeProps extends Pick<FortunesProps, 'seats'> {
  readonly censuses: readonly Census[];
  readonly measure: keyof Census;
}

function OverTime({ seats, censuses, measure }: OverTimeProps): VNode {
  const series = seats.map((_, seat) => ({
    colour: LIVERIES[seat].badge,
    marker: LIVERIES[seat].shape,
    values: censuses.map((census) => census[measure][seat]),
  }));
  const told = series.map(
    ({ values }, seat) =>
      `${seats[seat].name} began with ${values[0]}, reached ${Math.max(...values)} and ended with ${values.at(-1)}.`,
  );
  return (
    <div>
      <h2 class="eyebrow">{measure}, round by round</h2>
      <LineChart
        description={`${measure} at the end of each round: ${told.join(' ')}`}
        series={series}
        ends={['Start', `Round ${censuses.length - 1}`]}
        format={shortCount}
      />
    </div>
  );
}
