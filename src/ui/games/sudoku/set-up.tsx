import type { VNode } from 'preact';
import { LEVEL_NAMES, LEVELS, TERMS, type Level } from '../../../logic/games/sudoku/levels';
import type { SetUp } from '../../../logic/games/sudoku/set-up';
import type { Options } from '../../../logic/games/sudoku/types';
import { msg, type Message } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { showDialog } from '../../dialogs/dialogs';
import { Choice } from '../../forms/fields';
import type { FieldsOf } from '../../forms/set-up-form';
import { LabelledSeat } from '../../players/seat-field';
import './sudoku.css';

export const LEVEL_NOTES: Readonly<Record<Level, Message>> = {
  easy: msg('A digit with one place left'),
  medium: msg('A cell with one digit left'),
  hard: msg('Pairs, triples and X-wings'),
  expert: msg('Skyscrapers, wings and rectangles'),
  master: msg('Quads, larger wings and chains'),
};

const CHECKS = [
  ['solution', msg('Any mistake')],
  ['conflicts', msg('Conflicts only')],
  ['off', msg('Off')],
] as const;

interface SetUpFieldsProps extends FieldsOf<SetUp> {
  /** What is said of the puzzle, if it is a given one and no level is to be chosen. */
  readonly about: Message | null;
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
          label={t('Level')}
          choices={LEVELS.map((id) => [id, t(LEVEL_NAMES[id])] as const)}
          value={level}
          note={t(
            '{techniques}. {points, plural, one {# point} other {# points}}, {reveals, plural, one {# reveal} other {# reveals}}.',
            { techniques: LEVEL_NOTES[level], points, reveals },
          )}
          onChange={(id) => change({ level: id })}
        />
      ) : (
        <p role="status">{t(about)}</p>
      )}
      <Choice
        label={t('Mark mistakes')}
        choices={CHECKS.map(([id, label]) => [id, t(label)] as const)}
        value={checking}
        onChange={(id) => change({ checking: id })}
      />
      <LabelledSeat
        seats={seats}
        seat={0}
        label={t('Your name')}
        name={name}
        rename={(typed) => change({ name: typed })}
      />
    </>
  );
}

export function askChecking(now: Options['checking']): Promise<Options['checking'] | null> {
  return showDialog<Options['checking']>(msg('Mark mistakes'), (answer) =>
    CHECKS.map(([id, label]) => (
      <button key={id} type="button" class="button" aria-pressed={id === now} onClick={() => answer(id)}>
        {t(label)}
      </button>
    )),
  );
}
