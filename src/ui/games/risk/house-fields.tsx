import type { VNode } from 'preact';
import { ROUND_LIMIT } from '../../../logic/games/risk/start-up';
import type { HouseRules } from '../../../logic/games/risk/types';
import { counted } from '../../../logic/text/words';
import { Fold, Stepper, Switch } from '../../forms/fields';

const USUAL_ROUND_LIMIT = 20;

const SWITCHES = [
  ['setsByFives', 'Sets are worth 5, 10, 15…'],
  ['fortifyNeighboursOnly', 'Fortify to neighbours only'],
  ['moveInDice', 'Move in at least the dice rolled'],
] as const;

interface HouseFieldsProps {
  readonly house: HouseRules;
  readonly onChange: (house: HouseRules) => void;
}

export function HouseFields({ house, onChange }: HouseFieldsProps): VNode {
  const agree = (rule: Partial<HouseRules>): void => onChange({ ...house, ...rule });
  const inForce = [...SWITCHES.map(([rule]) => house[rule]), house.roundLimit].filter(Boolean).length;
  return (
    <Fold title="House rules" summary={inForce === 0 ? 'None' : `${counted(inForce, 'rule')} in force`}>
      <Switch
        label="Round limit, won on territories"
        value={house.roundLimit !== null}
        onChange={(on) => agree({ roundLimit: on ? USUAL_ROUND_LIMIT : null })}
      />
      {house.roundLimit !== null && (
        <Stepper
          label="Rounds"
          {...ROUND_LIMIT}
          value={house.roundLimit}
          onChange={(roundLimit) => agree({ roundLimit })}
        />
      )}
      {SWITCHES.map(([rule, label]) => (
        <Switch key={rule} label={label} value={house[rule]} onChange={(on) => agree({ [rule]: on })} />
      ))}
    </Fold>
  );
}
