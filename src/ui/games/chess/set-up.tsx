import type { VNode } from 'preact';
import { LEVELS, type Level } from '../../../logic/games/chess/engine/levels';
import { impliesChess960 } from '../../../logic/games/chess/fen-text';
import { CLOCK, repairOf, type SetUp } from '../../../logic/games/chess/set-up';
import { Choice, Fold, Select, Stepper, Switch } from '../../forms/fields';
import { LabelledSeat } from '../../players/seat-field';
import type { FieldsOf } from '../../forms/set-up-form';
import './chess.css';

const LEVEL_NOTES: Readonly<Record<Level, string>> = {
  1: 'leaves pieces hanging',
  2: 'often blunders',
  3: 'sometimes blunders',
  4: 'sees simple tactics',
  5: 'looks a few moves ahead',
  6: 'seldom slips',
  7: 'very strong',
  8: 'Stockfish at full strength',
};

const LEVEL_CHOICES = LEVELS.map((level) => [level, `Level ${level}: ${LEVEL_NOTES[level]}`] as const);
const STARTS = [
  ['usual', 'Usual'],
  ['chess960', 'Chess960'],
  ['fen', 'From a FEN'],
] as const;
const CLOCKS = [
  ['0+0', 'None'],
  ['3+2', '3+2'],
  ['5+0', '5+0'],
  ['10+5', '10+5'],
  ['30+0', '30+0'],
] as const;

export function SetUpFields({ setUp, seats, change }: FieldsOf<SetUp>): VNode {
  const { opponent, white, minutes, increment, start } = setUp;
  const isFriend = opponent === 'human';
  const [first, second] = seats.players.map(({ name }) => name);
  const clock =
    minutes === 0 ? 'No clock' : `${minutes} min${increment > 0 ? ` + ${increment} s a move` : ''}`;
  return (
    <>
      <Choice
        label="Play a friend, or the computer"
        choices={[
          ['friend', 'Friend'],
          ['computer', 'Computer'],
        ]}
        value={isFriend ? 'friend' : 'computer'}
        onChange={(who) => change({ opponent: who === 'friend' ? 'human' : '2' })}
      />
      {!isFriend && (
        <Select
          label="Level"
          choices={LEVEL_CHOICES}
          value={opponent}
          onChange={(level) => change({ opponent: level })}
        />
      )}
      <div class="row unwrapped">
        <LabelledSeat
          seats={seats}
          seat={0}
          label={isFriend ? 'First player' : 'Your name'}
          name={setUp.first}
          rename={(name) => change({ first: name })}
        />
        {isFriend && (
          <LabelledSeat
            seats={seats}
            seat={1}
            label="Second player"
            name={setUp.second}
            rename={(name) => change({ second: name })}
          />
        )}
      </div>
      <Choice
        label="Who takes White"
        choices={[
          ['first', first],
          ['second', second],
          ['random', 'Toss a coin'],
        ]}
        value={white}
        onChange={(who) => change({ white: who })}
      />
      <Fold
        title="Clock and position"
        summary={`${clock}, ${{ usual: 'the usual start', chess960: 'Chess960', fen: 'from a FEN' }[start]}`}
        startsOpen={start === 'fen'}
      >
        <ClockFields setUp={setUp} change={change} />
        <Choice
          label="Start"
          choices={STARTS}
          value={start}
          onChange={(chosen) => change({ start: chosen })}
        />
        {start === 'fen' && <FenFields setUp={setUp} change={change} />}
      </Fold>
    </>
  );
}

function ClockFields({ setUp: { minutes, increment }, change }: Omit<FieldsOf<SetUp>, 'seats'>): VNode {
  const preset = (name: string): void => {
    const [base, gain] = name.split('+').map(Number);
    change({ minutes: base, increment: gain });
  };
  return (
    <>
      <Choice<string>
        label="Clock"
        choices={CLOCKS}
        value={minutes === 0 ? '0+0' : `${minutes}+${increment}`}
        onChange={preset}
      />
      {minutes > 0 && (
        <>
          <Stepper
            label="Minutes each"
            min={1}
            max={CLOCK.minutes.max}
            value={minutes}
            onChange={(count) => change({ minutes: count })}
          />
          <Stepper
            label="Seconds added a move"
            {...CLOCK.increment}
            value={increment}
            onChange={(count) => change({ increment: count })}
          />
        </>
      )}
    </>
  );
}

function FenFields({ setUp, change }: Omit<FieldsOf<SetUp>, 'seats'>): VNode {
  return (
    <>
      <label class="field">
        <span class="eyebrow">FEN</span>
        <input
          type="text"
          value={setUp.fen}
          maxLength={200}
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          onInput={({ currentTarget: { value: fen } }) =>
            change({ fen, fen960: setUp.fen960 || impliesChess960(fen) })
          }
        />
      </label>
      <p class="muted" aria-live="polite">
        {repairOf(setUp) ?? 'A game from a FEN earns no points.'}
      </p>
      <Switch label="Castle as in Chess960" value={setUp.fen960} onChange={(on) => change({ fen960: on })} />
    </>
  );
}
