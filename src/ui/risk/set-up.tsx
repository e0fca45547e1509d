import type { VNode } from 'preact';
import { MAX_NAME_LENGTH } from '../../logic/match/link';
import { PLAYERS } from '../../logic/risk/board';
import { PLAYER_KINDS, seatsOf, type Entrant, type SetUp } from '../../logic/risk/set-up';
import { Select, Switch } from '../fields';
import { BEHAVIOUR_NOTES } from './behaviour-notes';
import { HouseFields } from './house-fields';
import { MapButtons, type MapSources } from './map-buttons';
import { PlayersField } from './players-field';
import './set-up.css';

interface FieldsProps {
  readonly setUp: SetUp;
  readonly change: (change: Partial<SetUp>) => void;
}

interface SetUpFieldsProps extends FieldsProps {
  readonly maps: readonly (readonly [id: string, label: string])[];
  readonly sources: MapSources;
}

export function SetUpFields({ maps, sources, ...fields }: SetUpFieldsProps): VNode {
  const { setUp, change } = fields;
  return (
    <>
      <div class="field">
        <span class="eyebrow">Map</span>
        <Select label="Map" choices={maps} value={setUp.map} onChange={(map) => change({ map })} />
        <MapButtons {...sources} />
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
  const beside = (seat: number): VNode => {
    const { kind, name } = players[seat];
    if (kind !== 'human') return <p class="muted">{BEHAVIOUR_NOTES[kind]}</p>;
    return (
      <input
        type="text"
        aria-label={`Name of player ${seat + 1}`}
        value={name}
        placeholder={seats[seat].name}
        maxLength={MAX_NAME_LENGTH}
        autocomplete="off"
        onInput={(event) => edit(seat, { name: event.currentTarget.value })}
      />
    );
  };
  return (
    <PlayersField
      seated={players.map(({ kind }) => kind)}
      kinds={PLAYER_KINDS}
      limits={PLAYERS}
      beside={beside}
      choose={(seat, kind) => edit(seat, { kind })}
      remove={(seat) => change({ players: players.toSpliced(seat, 1) })}
      add={() => change({ players: [...players, { kind: 'aggressive', name: '' }] })}
    />
  );
}
