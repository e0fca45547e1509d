import type { VNode } from 'preact';
import { houseQuery, presetOf, PRESETS } from '../../../logic/games/risk/house-rules';
import { ROUND_LIMIT } from '../../../logic/games/risk/start-up';
import type { HouseRules } from '../../../logic/games/risk/types';
import { msg } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { Choice, Fold, Select, Stepper, Switch } from '../../forms/fields';

const USUAL_ROUND_LIMIT = 20;
const CUSTOM = 'custom';

const SWITCHES = [
  ['fog', msg('Fog: see only your land and its neighbours')],
  ['claim', msg('Claim territories in turn')],
  ['neutralArmy', msg('A neutral army holds a third of the map')],
  ['fortifyNeighboursOnly', msg('Fortify to neighbours only')],
  ['fortifyUnlimited', msg('Fortify as often as you like')],
  ['moveInDice', msg('Move in at least the dice rolled')],
] as const;

interface HouseFieldsProps {
  readonly house: HouseRules;
  readonly onChange: (house: HouseRules) => void;
}

/** The few named ways to play. */
export function PresetField({ house, onChange }: HouseFieldsProps): VNode {
  const preset = presetOf(house);
  const choices = Object.entries(PRESETS).map(([id, { name }]) => [id, t(name)] as const);
  return (
    <div class="entrant preset">
      <Select
        label={t('Way to play')}
        choices={preset ? choices : [...choices, [CUSTOM, t('Your own rules')]]}
        value={preset ?? CUSTOM}
        onChange={(id) => onChange(id === CUSTOM ? house : PRESETS[id].house)}
      />
      <p class="muted">{preset ? t(PRESETS[preset].note) : t('They are under House rules.')}</p>
    </div>
  );
}

export function HouseFields({
  house,
  onChange,
  players,
}: HouseFieldsProps & { readonly players: number }): VNode {
  const agree = (rule: Partial<HouseRules>): void => onChange({ ...house, ...rule });
  const inForce = Object.keys(houseQuery(house)).length;
  return (
    <Fold
      title={t('House rules')}
      summary={t('{inForce, plural, =0 {None} one {# rule in force} other {# rules in force}}', { inForce })}
    >
      <Choice
        label={t('How to win')}
        choices={[
          ['conquest', t('Conquest')],
          ['missions', t('Missions')],
          ['capitals', t('Capitals')],
        ]}
        value={house.mode}
        onChange={(mode) => agree({ mode })}
      />
      <Choice
        label={t('Sets are worth')}
        choices={[
          ['rising', t('4, 6, 8…')],
          ['fives', t('5, 10, 15…')],
          ['fixed', t('Fixed')],
        ]}
        note={
          house.cards === 'fixed' ? t('Infantry 4, cavalry 6, artillery 8, and one of each 10.') : undefined
        }
        value={house.cards}
        onChange={(cards) => agree({ cards })}
      />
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
      {SWITCHES.filter(([rule]) => rule !== 'neutralArmy' || players === 2 || house[rule]).map(
        ([rule, label]) => (
          <Switch key={rule} label={t(label)} value={house[rule]} onChange={(on) => agree({ [rule]: on })} />
        ),
      )}
    </Fold>
  );
}
