import { Random } from '../../match/random';
import type { Step } from '../../match/rules';
import { accept, refuse, type Result } from '../../result';
import { msg, type Message } from '../../text/message';
import {
  caught,
  errorsIn,
  filledNotes,
  fullNotes,
  isFullyNoted,
  isLocked,
  revealsLeft,
  shownNotes,
  trusted,
} from './board';
import { bit, CELLS, CELLS_OF, HOUSES_OF, type Candidate } from './grid';
import { LAST_STAGE, stagesGiven, withNextStage } from './hints';
import { changed, differences, redone, rewound, undone, without } from './history';
import { houseValues } from './names';
import type { GameEvent, Move, State, Sudoku } from './types';

type Played = Result<Step<Sudoku>>;

/** Plays a move in a game that is not over. */
export function play(state: State, move: Move): Played {
  switch (move.type) {
    case 'enter':
    case 'note':
      if (isLocked(state, move.cell))
        return refuse(
          state.givens[move.cell]
            ? msg('That digit was given, so it cannot be changed.')
            : msg('That digit was revealed, so it cannot be changed.'),
        );
      return move.digit === 0
        ? erase(state, move)
        : move.type === 'enter'
          ? enter(state, move)
          : note(state, move);
    case 'fill-notes':
      return replaceNotes(
        state,
        filledNotes(state, move.cell),
        'filled',
        msg('Every empty cell has notes already.'),
      );
    case 'strike': {
      const completed = move.keepsNotes ? filledNotes : fullNotes;
      const notes = isFullyNoted(state) ? [...state.notes] : completed(state);
      for (const { cell, digit } of move.candidates) notes[cell] &= ~bit(digit);
      return replaceNotes(state, notes, 'struck', msg('Those notes are gone already.'));
    }
    case 'reveal':
      return reveal(state);
    case 'undo':
      return state.past.length > 0
        ? changedCells(state, undone(state), 'undone')
        : refuse(msg('There is nothing to undo.'));
    case 'redo':
      return state.future.length > 0
        ? changedCells(state, redone(state), 'redone')
        : refuse(msg('There is nothing to redo.'));
    case 'rewind':
      return errorsIn(state).length > 0
        ? changedCells(state, rewound(state), 'rewound')
        : refuse(msg('There is no mistake on the board.'));
    case 'ask':
      return ask(state, move.about ?? []);
    case 'check':
      return step({ ...state, checking: move.checking }, { type: 'checking' });
  }
}

function step(state: State, event: GameEvent): Played {
  const isSolved = CELLS.every((cell) => state.digits[cell] === state.solution[cell]);
  if (!isSolved) return accept({ state, events: [event] });
  return accept({
    state: { ...state, outcome: { result: 'win', winner: 0, reason: 'solved' } },
    events: [event, { type: 'solved' }],
  });
}

function changedCells(
  before: State,
  state: State,
  type: Extract<GameEvent, { cells: unknown }>['type'],
): Played {
  return step(state, { type, cells: differences(before, state).map(({ cell }) => cell) });
}

function replaceNotes(
  state: State,
  notes: readonly number[],
  type: 'filled' | 'struck',
  ifSame: Message,
): Played {
  const next = changed(state, { notes });
  return shownNotes(next).join() === shownNotes(state).join()
    ? refuse(ifSame)
    : changedCells(state, next, type);
}

function enter(state: State, { cell, digit }: Candidate): Played {
  if (state.digits[cell] === digit)
    return refuse(msg('That cell has {digit, select, 8 {an 8} other {a {digit}}} already.', { digit }));
  const mistakes = state.mistakes + Number(digit !== state.solution[cell]);
  return placed({ ...changed(state, { digits: state.digits.with(cell, digit) }), mistakes }, 'entered', cell);
}

function erase(state: State, { cell }: Candidate): Played {
  if (state.digits[cell] === 0 && shownNotes(state)[cell] === 0)
    return refuse(msg('That cell is empty already.'));
  const marks = state.digits[cell]
    ? { digits: state.digits.with(cell, 0) }
    : { notes: state.notes.with(cell, 0) };
  return step(changed(state, marks), { type: 'erased', cell });
}

function note(state: State, { cell, digit }: Candidate): Played {
  if (state.digits[cell] !== 0) return refuse(msg('Notes go in an empty cell. Erase its digit first.'));
  const digits = trusted(state);
  const house = HOUSES_OF[cell].find((some) => CELLS_OF[some].some((other) => digits[other] === digit));
  if (house !== undefined)
    return refuse(
      msg(
        '{kind, select, row {Row {number}} column {Column {number}} other {The {box} box}} has {digit, select, 8 {an 8} other {a {digit}}} already.',
        { ...houseValues(house), digit },
      ),
    );
  const notes = state.notes.with(cell, state.notes[cell] ^ bit(digit));
  return step(changed(state, { notes }), {
    type: 'noted',
    cell,
    digit,
    isOn: (notes[cell] & bit(digit)) !== 0,
  });
}

function reveal(state: State): Played {
  const empty = CELLS.filter((cell) => state.digits[cell] === 0);
  if (revealsLeft(state) <= 0) return refuse(msg('You have used every reveal.'));
  if (empty.length === 0) return refuse(msg('There is no empty cell to reveal.'));
  const random = new Random(state.random);
  const cell = random.pick(empty);
  const digits = state.digits.with(cell, state.solution[cell]);
  const next = {
    ...state,
    ...without(state, cell),
    digits,
    revealed: [...state.revealed, cell],
    random: random.state,
    stage: 0,
  };
  return placed(next, 'revealed', cell);
}

function placed(state: State, type: 'entered' | 'revealed', cell: number): Played {
  const digits = trusted(state);
  const completes = HOUSES_OF[cell].filter(
    (house) => new Set([0, ...CELLS_OF[house].map((some) => digits[some])]).size === 10,
  );
  return step(state, {
    type,
    cell,
    digit: state.digits[cell],
    isWrong: caught(state).includes(cell),
    completes,
  });
}

function ask(state: State, about: readonly Candidate[]): Played {
  if (stagesGiven(state, about) === LAST_STAGE)
    return refuse(msg('The coach has explained this step already.'));
  return step(withNextStage(state, about), { type: 'asked' });
}
