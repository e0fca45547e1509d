import { FileUp, Plus, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { MAX_NAME_LENGTH } from '../../logic/match/link';
import { PLAYERS } from '../../logic/risk/board';
import { PLAYER_KINDS, seatsOf, type Entrant, type SetUp } from '../../logic/risk/set-up';
import { capitalised } from '../../logic/text/words';
import { Select, Switch } from '../fields';
import { BEHAVIOUR_NOTES } from './behaviour-notes';
import { Emblem } from './emblem';
import { HouseFields } from './house-fields';
import './set-up.css';

const KINDS = PLAYER_KINDS.map((kind) => [kind, capitalised(kind)] as const);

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
      <Switch
        label="Draw lots for the first turn"
        value={setUp.randomFirst}
        onChange={(randomFirst) => change({ randomFirst })}
      />
      <HouseFields house={setUp.house} onChange={(house) => change({ house })} />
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
