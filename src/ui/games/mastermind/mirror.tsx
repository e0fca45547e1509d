import { useSignal } from '@preact/signals';
import type { ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { answerText, EMPTY_HOLE } from '../../../logic/games/mastermind/commentary';
import { isMakingRow, type Draft, type Intent } from '../../../logic/games/mastermind/controls';
import type { Mastermind, View } from '../../../logic/games/mastermind/types';
import { t } from '../../../platform/language';
import { useGameKeys } from '../../table/game-keys';
import { GridMirror, placeOf, type Spot } from '../../table/grid-mirror';
import type { PlayControls } from '../../table/play-controls';

type Box = ComponentProps<typeof GridMirror>['box'];

interface MirrorProps {
  readonly controls: PlayControls<Mastermind>;
  readonly layout: {
    readonly shield: Box | null;
    readonly rows: readonly Box[];
    readonly tray: readonly Box[];
  };
}

const KEYS = new Map<string, Intent>([
  ['backspace', { type: 'erase' }],
  ['delete', { type: 'erase' }],
  ['l', { type: 'hold' }],
  ['x', { type: 'tool', tool: 'cross' }],
]);
const ARROWS = new Map([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** The board for keyboards and screen readers. The secret is its first row. */
export function Mirror({ controls, layout: { shield, rows, tray } }: MirrorProps): VNode {
  const { view } = controls.shown.value;
  const draft = isMakingRow(controls.shown.value) ? controls.selection.value : null;
  const inPlay = view.phase === 'set' ? 0 : Math.min(view.rows.length + 1, view.tries);
  const strayed = useSignal<Spot | null>(null);
  const presses = useSignal(0);
  const cell = useRef<HTMLDivElement>(null);
  const spot = strayed.value ?? { across: draft?.cursor ?? 0, down: inPlay };

  const visit = (to: Spot): void => {
    const isHole = draft !== null && to.down === inPlay && to.across < view.pegs;
    strayed.value = isHole ? null : to;
    if (isHole && to.across !== draft.cursor) controls.intend({ type: 'aim', hole: to.across });
  };
  const act = (intent: Intent): void => {
    strayed.value = null;
    controls.intend(intent);
    presses.value++;
  };
  const isEarlier = (down: number): boolean => down > 0 && down <= view.rows.length;
  useGameKeys(({ key, repeat }) => {
    const arrow = ARROWS.get(key);
    if (arrow) {
      const down = Math.min(Math.max(spot.down + arrow[1], 0), view.tries);
      visit({ across: Math.min(Math.max(spot.across + arrow[0], 0), view.pegs - Number(down === 0)), down });
      presses.value++;
      return true;
    }
    const enter: Intent = isEarlier(spot.down) ? { type: 'copy', row: spot.down - 1 } : { type: 'submit' };
    const more = new Map<string, Intent>([
      ...KEYS,
      ['enter', enter],
      ['c', { type: 'copy', row: view.rows.length - 1 }],
    ]);
    const intent = /^\d$/.test(key)
      ? ({ type: 'colour', colour: Number(key) } as const)
      : more.get(key.toLowerCase());
    if (intent === undefined || draft === null) return false;
    if (!repeat) act(intent);
    return true;
  });
  // A key brings the focus to the board, so that Enter checks the row and presses no button.
  useLayoutEffect(() => {
    if (presses.value > 0) cell.current?.focus({ preventScroll: true });
  }, [presses.value, inPlay]);

  const hasAdvice = controls.hints.advice.value !== null;
  useLayoutEffect(() => {
    if (hasAdvice) cell.current?.focus({ preventScroll: true });
  }, [hasAdvice]);

  const last = rows[rows.length - 1];
  const activate = ({ across, down }: Spot): void => {
    if (isEarlier(down)) act({ type: 'copy', row: down - 1 });
    else if (down === inPlay && across < view.pegs) act({ type: 'hole', hole: across });
  };
  return (
    <>
      <GridMirror
        label={t('Mastermind board')}
        box={{
          x: 0,
          y: 0,
          width: last.x + last.width,
          height: Math.max(...rows.map(({ y, height }) => y + height)),
        }}
        rowBoxes={[shield ?? rows[0], ...rows]}
        names={[secretNames(view, draft), ...rows.map((_, row) => rowNames(view, draft, row))]}
        current={spot}
        currentRef={cell}
        onFocus={visit}
        onActivate={activate}
      />
      {draft &&
        tray.map((box, colour) => (
          <button
            key={colour}
            type="button"
            class="tray-peg"
            style={placeOf(box)}
            tabIndex={-1}
            aria-label={
              draft.crossed.includes(colour)
                ? t('Peg {colour}, crossed out', { colour })
                : t('Peg {colour}', { colour })
            }
            onClick={() => controls.intend({ type: 'colour', colour })}
          />
        ))}
    </>
  );
}

function secretNames({ pegs, phase, secret }: View, draft: Draft | null): string[] {
  return Array.from({ length: pegs }, (_, place) => {
    const hole = place + 1;
    const peg = phase === 'set' ? (draft?.pegs[place] ?? EMPTY_HOLE) : secret?.[place];
    return peg === undefined
      ? t('Secret, hole {hole}: hidden', { hole })
      : t('Secret, hole {hole}: {peg}', { hole, peg });
  });
}

function rowNames({ pegs, rows, asked, phase }: View, draft: Draft | null, place: number): string[] {
  const row = rows.at(place);
  const making = place === rows.length && phase === 'guess' ? draft : null;
  const code = row?.guess ?? (place === rows.length ? asked : null) ?? making?.pegs;
  const holes = Array.from({ length: pegs }, (_, hole) => {
    const values = { row: place + 1, hole: hole + 1, peg: code?.[hole] ?? EMPTY_HOLE };
    return making?.held.includes(hole)
      ? t('Row {row}, hole {hole}: {peg}, held', values)
      : t('Row {row}, hole {hole}: {peg}', values);
  });
  const answer = row
    ? t('Row {row}, answer: {answer}', { row: place + 1, answer: answerText(row) })
    : t('Row {row}, answer: none yet', { row: place + 1 });
  return [...holes, answer];
}
