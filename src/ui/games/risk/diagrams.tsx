import type { VNode } from 'preact';
import { SEAT_STYLES } from '../../../logic/games/risk/colours';
import { pairsWon } from '../../../logic/games/risk/dice';
import type { Roll } from '../../../logic/games/risk/types';
import { t } from '../../../platform/language';

const LANDS = [
  'M8 30 30 8l34 6 8 30-10 30-40 2z',
  'M64 14l40-8 26 16-4 34-26 20-38-2 10-30z',
  'M130 22l34-12 28 18-4 36-36 12-26-20z',
];

interface StripProps {
  readonly label: string;
  /** Three territories in a row, each with its owner and what its badge says. */
  readonly lands: readonly (readonly [seat: number, armies: string])[];
  /** The last territory that an arrow from the first reaches. */
  readonly arrowTo?: number;
}

export function Strip({ label, lands, arrowTo }: StripProps): VNode {
  const tip = 30 + 60 * (arrowTo ?? 0);
  return (
    <svg
      class="wide"
      role="img"
      aria-label={label}
      viewBox="0 0 200 84"
      text-anchor="middle"
      font-weight={800}
    >
      <rect width={200} height={84} rx={10} fill="#22495f" />
      {lands.map(([seat, armies], place) => (
        <g key={place}>
          <path d={LANDS[place]} fill={SEAT_STYLES[seat].land} stroke="#12242c" stroke-linejoin="round" />
          <g transform={`translate(${39 + 60 * place} 46) scale(0.85)`}>
            <path
              d={SEAT_STYLES[seat].shape}
              fill={SEAT_STYLES[seat].badge}
              stroke="#f7f0e1"
              stroke-width={2}
            />
            <text y={5} fill="#fff" font-size={14}>
              {armies}
            </text>
          </g>
        </g>
      ))}
      {arrowTo && (
        <path
          d={`M46 31Q${(46 + tip) / 2} 10 ${tip} 31m-1-8 1 8-8 1`}
          fill="none"
          stroke="#fff"
          stroke-width={3}
          stroke-linecap="round"
        />
      )}
    </svg>
  );
}

export function DicePairs({ label, roll }: { readonly label: string; readonly roll: Roll }): VNode {
  const wins = pairsWon(roll);
  return (
    <svg
      class="wide"
      role="img"
      aria-label={label}
      viewBox="0 0 200 100"
      text-anchor="middle"
      font-weight={800}
    >
      <rect width={200} height={100} rx={10} fill="#12302b" />
      {[roll.attack, roll.defence].map((dice, row) =>
        dice.map((value, place) => (
          <g
            key={`${row} ${place}`}
            transform={`translate(${38 + 62 * place} ${22 + 38 * row})`}
            opacity={wins[place] === (row === 0) ? 1 : 0.55}
          >
            <rect x={-15} y={-15} width={30} height={30} rx={6} fill={row === 0 ? '#d4402f' : '#f7f0e1'} />
            <text y={7} font-size={19} fill={row === 0 ? '#fff' : '#26221b'}>
              {value}
            </text>
          </g>
        )),
      )}
      {wins.map((won, place) => (
        <text key={place} x={38 + 62 * place} y={90} font-size={9} fill="#ffd35c">
          {won ? t('defender −1') : t('attacker −1')}
        </text>
      ))}
    </svg>
  );
}
