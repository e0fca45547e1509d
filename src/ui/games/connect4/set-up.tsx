import type { VNode } from 'preact';
import { LINE, SIDE } from '../../../logic/games/connect4/board';
import { OPPONENTS, type SetUp } from '../../../logic/games/connect4/set-up';
import { capitalised, inWords } from '../../../logic/text/words';
import { Choice, Fold, Stepper, Switch } from '../../forms/fields';
import { LabelledSeat } from '../../players/seat-field';
import type { FieldsOf } from '../../forms/set-up-form';

const NOTES: Record<SetUp['opponent'], string> = {
  human: 'Two people take turns on this screen.',
  beginner: 'The computer, still learning: it misses things.',
  club: 'The computer, looking a few moves ahead.',
  expert: 'The computer, setting traps far in advance.',
  perfect: 'Plain 7 × 6, with no specials. When it starts, it always wins.',
};

const OPPONENT_CHOICES = OPPONENTS.map((id) => [id, id === 'human' ? 'Friend' : capitalised(id)] as const);

export function SetUpFields({ setUp, seats, change }: FieldsOf<SetUp>): VNode {
  const { opponent, first, specials, width, height, line } = setUp;
  const [red, yellow] = seats.players.map(({ name }) => name);
  const starters = [
    ['red', red],
    ['yellow', yellow],
    ['random', 'Toss a coin'],
  ] as const;
  return (
    <>
      <Choice
        label="Play a friend, or the computer"
        choices={OPPONENT_CHOICES}
        value={opponent}
        note={NOTES[opponent]}
        onChange={(value) => change({ opponent: value })}
      />
      <div class="row unwrapped">
        <LabelledSeat
          seats={seats}
          seat={0}
          label={opponent === 'human' ? 'Red’s name' : 'Your name'}
          name={setUp.red}
          rename={(name) => change({ red: name })}
        />
        {opponent === 'human' && (
          <LabelledSeat
            seats={seats}
            seat={1}
            label="Yellow’s name"
            name={setUp.yellow}
            rename={(name) => change({ yellow: name })}
          />
        )}
      </div>
      <Choice
        label="First move"
        choices={starters}
        value={first}
        onChange={(who) => change({ first: who })}
      />
      {opponent !== 'perfect' && (
        <Fold
          title="Board and specials"
          summary={`${width} × ${height}, ${inWords(line)} in a row, specials ${specials ? 'on' : 'off'}`}
        >
          <Switch label="Blitz and Time Bomb" value={specials} onChange={(on) => change({ specials: on })} />
          <Stepper label="Columns" {...SIDE} value={width} onChange={(count) => change({ width: count })} />
          <Stepper label="Rows" {...SIDE} value={height} onChange={(count) => change({ height: count })} />
          <Stepper
            label="Counters in a line"
            {...LINE}
            value={line}
            onChange={(count) => change({ line: count })}
          />
        </Fold>
      )}
    </>
  );
}
