import type { VNode } from 'preact';
import { ROUND_LIMIT } from '../../../logic/games/risk/start-up';
import type { HouseRules } from '../../../logic/games/risk/types';
import { msg } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { Fold, Stepper, Switch } from '../../forms/fields';

const USUAL_ROUND_LIMIT = 20;

const SWITCHES = [
  ['setsByFives', msg('Sets are worth 5, 10, 15…')],
  ['fortifyNeighboursOnly', msg('Fortify to neighbours only')],
  ['moveInDice', msg('Move in at least the dice rolled')],
] as const;

interface HouseFieldsProps {
  readonly house: HouseRules;
  readonly onChange: (house: HouseRules) => void;
}

export function HouseFields({ house, onChange }: HouseFieldsProps): VNode {
  const agree = (rule: Partial<HouseRules>): void => onChange({ ...house, ...rule });
  const inForce = [...SWITCHES.map(([rule]) => house[rule]), house.roundLimit].filter(Boolean).length;
  return (
    <Fold
      title={t('House rules')}
      summary={t('{inForce, plural, =0 {None} one {# rule in force} other {# rules in force}}', { inForce })}
    >
      <Switch
        label={t('Round limit, won on territories')}
        value={house.roundLimit !== null}
        onChange={(on) => agree({ roundLimit: on ? USUAL_ROUND_LIMIT : null })}
      />
      {house.roundLimit !== null && (
        <Stepper
          label={t('Rounds')}
          steps={[t('Fewer rounds'), t('More rounds')]}
          {...ROUND_LIMIT}
          value={house.roundLimit}
          onChange={(roundLimit) => agree({ roundLimit })}
        />
      )}
      {SWITCHES.map(([rule, label]) => (
        <Switch key={rule} label={t(label)} value={house[rule]} onChange={(on) => agree({ [rule]: on })} />
      ))}
    </Fold>
  );
}
