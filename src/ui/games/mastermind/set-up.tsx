import type { VNode } from 'preact';
import { LIMITS, sizeOf, spaceFault } from '../../../logic/games/mastermind/codes';
import { codesText } from '../../../logic/games/mastermind/commentary';
import { spaceName } from '../../../logic/games/mastermind/score';
import { PRESETS, type SetUp } from '../../../logic/games/mastermind/set-up';
import { Choice, Fold, Stepper, Switch } from '../../forms/fields';
import { LabelledSeat } from '../../players/seat-field';
import type { FieldsOf } from '../../forms/set-up-form';

const MODES = [
  ['solo', 'You'],
  ['friend', 'Two friends'],
  ['computer', 'Computer'],
] as const;
const NOTES: Readonly<Record<SetUp['mode'], string>> = {
  solo: 'The computer hides a secret, and you find it.',
  friend: 'Your friend sets a secret while you look away.',
  computer: 'You choose a secret, and watch it find it.',
};
const GAMES = [
  ['usual', 'Usual'],
  ['classic', 'Classic'],
  ['bulls', 'Bulls and Cows'],
] as const;
const SCORERS = [
  ['computer', 'It scores itself'],
  ['player', 'I score it'],
] as const;
const STRATEGIES = [
  ['best', 'Best'],
  ['entropy', 'Entropy'],
  ['knuth', 'Knuth'],
] as const;

export function SetUpFields({ setUp, seats, change }: FieldsOf<SetUp>): VNode {
  const { mode, pegs, colours, tries, repeats, practice } = setUp;
  const preset = GAMES.find(([name]) => spaceName(PRESETS[name]) === spaceName(setUp))?.[0] ?? '';
  const size = spaceFault(setUp) === null ? ` · ${codesText(sizeOf(setUp))}` : '';
  return (
    <>
      <Choice
        label="Who breaks the code"
        choices={MODES}
        value={mode}
        note={NOTES[mode]}
        onChange={(chosen) => change({ mode: chosen })}
      />
      <div class="row unwrapped">
        <LabelledSeat
          seats={seats}
          seat={0}
          label="Your name"
          name={setUp.name}
          rename={(name) => change({ name })}
        />
        {mode === 'friend' && (
          <LabelledSeat
            seats={seats}
            seat={1}
            label="Friend’s name"
            name={setUp.friend}
            rename={(friend) => change({ friend })}
          />
        )}
      </div>
      {mode === 'computer' && (
        <Choice
          label="Its guesses"
          choices={SCORERS}
          value={setUp.scorer}
          onChange={(scorer) => change({ scorer })}
        />
      )}
      <Fold
        title="Pegs and tries"
        summary={`${spaceName(setUp)}, ${tries} tries${size}${practice && mode === 'solo' ? ' · practice' : ''}`}
      >
        <Choice<keyof typeof PRESETS | ''>
          label="Preset"
          choices={GAMES}
          value={preset}
          onChange={(name) => name && change(PRESETS[name])}
        />
        <Stepper label="Pegs" {...LIMITS.pegs} value={pegs} onChange={(count) => change({ pegs: count })} />
        <Stepper
          label="Colours"
          {...LIMITS.colours}
          value={colours}
          onChange={(count) => change({ colours: count })}
        />
        <Stepper
          label="Tries"
          {...LIMITS.tries}
          value={tries}
          onChange={(count) => change({ tries: count })}
        />
        <Switch label="Repeats in the secret" value={repeats} onChange={(on) => change({ repeats: on })} />
        {mode === 'solo' && (
          <Switch
            label="Practice: show the secret, for no points"
            value={practice}
            onChange={(on) => change({ practice: on })}
          />
        )}
        {mode === 'computer' && (
          <Choice
            label="Strategy"
            choices={STRATEGIES}
            value={setUp.strategy}
            onChange={(strategy) => change({ strategy })}
          />
        )}
      </Fold>
    </>
  );
}
