import { FileUp, Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { MAX_NAME_LENGTH } from '../../logic/match/link';
import { PLAYERS } from '../../logic/risk/board';
import { PLAYER_KINDS, seatsOf, type Entrant, type SetUp } from '../../logic/risk/set-up';
import { ROUND_LIMIT } from '../../logic/risk/start-up';
import type { HouseRules } from '../../logic/risk/types';
import { capitalised, counted } from '../../logic/text/words';
import { Fold, Select, Stepper, Switch } from '../fields';
import { BEHAVIOUR_NOTES } from './behaviour-notes';
import { Emblem } from './emblem';
import './set-up.css';

const KINDS = PLAYER_KINDS.map((kind) => [kind, capitalised(kind)] as const);
const USUAL_ROUND_LIMIT = 20;

const SWITCHES = [
  ['setsByFives', 'Sets are worth 5, 10, 15…'],
  ['fortifyNeighboursOnly', 'Fortify to neighbours only'],
  ['moveInDice', 'Move in at least the dice rolled'],
] as const;

interface FieldsProps {
  readonly setUp: SetUp;
  readonly change: (change: Partial<SetUp>) => void;
}

interface SetUpFieldsProps extends FieldsProps {
  readonly maps: readonly (readonly [id: string, label: string])[];
  readonly pickMap: () => void;
}

export function SetUpFields({ maps, pickMap, ...fields }: SetUpFieldsProps): VNode {
  const { setUp, change } = fields;
  return (
    <>
      <div class="field">
        <span class="eyebrow">Map</span>
        <div class="entrant">
          <Select label="Map" choices={maps} value={setUp.map} onChange={(map) => change({ map })} />
          <button type="button" class="button" onClick={pickMap}>
            <FileUp size={18} /> Map file
          </button>
        </div>
      </div>
      <Players {...fields} />
      <House {...fields} />
    </>
  );
}

function Players({ setUp, change }: FieldsProps): VNode {
  const { players } = setUp;
  const seats = seatsOf(setUp);
  const edit = (seat: number, edited: Partial<Entrant>): void =>
    change({ players: players.with(seat, { ...players[seat], ...edited }) });
  return (
    <fieldset class="field">
      <legend class="eyebrow">Players</legend>
      {players.map(({ kind, name }, seat) => (
        <div key={seat} class="entrant">
          <Emblem seat={seat} size={24} />
          <Select
            label={`Player ${seat + 1}`}
            choices={KINDS}
            value={kind}
            onChange={(chosen) => edit(seat, { kind: chosen })}
          />
          {kind === 'human' ? (
            <input
              type="text"
              aria-label={`Name of player ${seat + 1}`}
              value={name}
              placeholder={seats[seat].name}
              maxLength={MAX_NAME_LENGTH}
              autocomplete="off"
              onInput={(event) => edit(seat, { name: event.currentTarget.value })}
            />
          ) : (
            <p class="muted">{BEHAVIOUR_NOTES[kind]}</p>
          )}
          <button
            type="button"
            class="button remove"
            aria-label={`Remove player ${seat + 1}`}
            disabled={players.length <= PLAYERS.min}
            onClick={() => change({ players: players.toSpliced(seat, 1) })}
          >
            <X size={18} />
          </button>
        </div>
      ))}
      {players.length < PLAYERS.max && (
        <button
          type="button"
          class="button"
          onClick={() => change({ players: [...players, { kind: 'aggressive', name: '' }] })}
        >
          <Plus size={18} /> Add a player
        </button>
      )}
    </fieldset>
  );
}

function House({ setUp: { house, randomFirst }, change }: FieldsProps): VNode {
  const agree = (rule: Partial<HouseRules>): void => change({ house: { ...house, ...rule } });
  const inForce = [...SWITCHES.map(([rule]) => house[rule]), house.roundLimit, randomFirst].filter(
    Boolean,
  ).length;
  return (
    <Fold title="House rules" summary={inForce === 0 ? 'None' : `${counted(inForce, 'rule')} in force`}>
      {SWITCHES.map(([rule, label]) => (
        <Switch key={rule} label={label} value={house[rule]} onChange={(on) => agree({ [rule]: on })} />
      ))}
      <Switch
        label="Draw lots for the first turn"
        value={randomFirst}
        onChange={(on) => change({ randomFirst: on })}
      />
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
    </Fold>
  );
}
