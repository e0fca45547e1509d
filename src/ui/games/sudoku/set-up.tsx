import type { VNode } from 'preact';
import { LEVELS, TERMS, type Level } from '../../../logic/games/sudoku/levels';
import type { SetUp } from '../../../logic/games/sudoku/set-up';
import type { Options } from '../../../logic/games/sudoku/types';
import { capitalised } from '../../../logic/text/words';
import { showDialog } from '../../dialogs/dialogs';
import { Choice } from '../../forms/fields';
import { LabelledSeat } from '../../players/seat-field';
import type { FieldsOf } from '../../forms/set-up-form';
import './sudoku.css';

export const LEVEL_NOTES: Readonly<Record<Level, string>> = {
  easy: 'A digit with one place left',
  medium: 'A cell with one digit left',
  hard: 'Pairs, triples and X-wings',
  expert: 'Skyscrapers, wings and rectangles',
  master: 'Quads, larger wings and chains',
};

const CHECKS = [
  ['solution', 'Any mistake'],
  ['conflicts', 'Conflicts only'],
  ['off', 'Off'],
] as const;

interface SetUpFieldsProps extends FieldsOf<SetUp> {
  /** What is said of the puzzle, if it is a given one and no level is to be chosen. */
  readonly about: string | null;
}

export function SetUpFields({
  setUp: { level, checking, name },
  seats,
  change,
  about,
}: SetUpFieldsProps): VNode {
  const { points, reveals } = TERMS[level];
  return (
    <>
      {about === null ? (
        <Choice
          label="Level"
          choices={LEVELS.map((id) => [id, capitalised(id)] as const)}
          value={level}
          note={`${LEVEL_NOTES[level]}. ${points} points, ${reveals} reveals.`}
          onChange={(id) => change({ level: id })}
        />
      ) : (
        <p role="status">{about}</p>
      )}
      <Choice
        label="Mark mistakes"
        choices={CHECKS}
        value={checking}
        onChange={(id) => change({ checking: id })}
      />
      <LabelledSeat
        seats={seats}
        seat={0}
        label="Your name"
        name={name}
        rename={(typed) => change({ name: typed })}
      />
    </>
  );
}

export function askChecking(now: Options['checking']): Promise<Options['checking'] | null> {
  return showDialog<Options['checking']>('Mark mistakes', (answer) =>
    CHECKS.map(([id, label]) => (
      <button key={id} type="button" class="button" aria-pressed={id === now} onClick={() => answer(id)}>
        {label}
      </button>
    )),
  );
}
