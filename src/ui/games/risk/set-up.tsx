import type { VNode } from 'preact';
import { PLAYERS } from '../../../logic/games/risk/board';
import { BEHAVIOURS } from '../../../logic/games/risk/bots/behaviours';
import type { SeatChoice, SetUp } from '../../../logic/games/risk/set-up';
import { t } from '../../../platform/language';
import { Select, Switch } from '../../forms/fields';
import { DeviceFields } from '../../online/device-fields';
import { SeatField, type Seats } from '../../players/seat-field';
import { BEHAVIOUR_NOTES } from './behaviour-notes';
import { HouseFields } from './house-fields';
import { MapButtons, type MapSources } from './map-buttons';
import { PlayersField } from './players-field';
import './set-up.css';

const KINDS = ['human', 'remote', ...BEHAVIOURS] as const;

interface FieldsProps {
  readonly setUp: SetUp;
  readonly seats: Seats;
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
        <span class="eyebrow">{t('Map')}</span>
        <Select label={t('Map')} choices={maps} value={setUp.map} onChange={(map) => change({ map })} />
        <MapButtons {...sources} />
      </div>
      <Players {...fields} />
      <Switch
        label={t('Draw lots for the first turn')}
        value={setUp.randomFirst}
        onChange={(randomFirst) => change({ randomFirst })}
      />
      <HouseFields house={setUp.house} onChange={(house) => change({ house })} />
      <DeviceFields seats={fields.seats} />
    </>
  );
}

function Players({ setUp, seats, change }: FieldsProps): VNode {
  const { players } = setUp;
  const edit = (seat: number, edited: Partial<SeatChoice>): void =>
    change({ players: players.with(seat, { ...players[seat], ...edited }) });
  const remove = (seat: number): void => {
    seats.remove(seat);
    change({ players: players.toSpliced(seat, 1) });
  };
  const beside = (seat: number): VNode => {
    const { kind, name } = players[seat];
    if (kind !== 'human') return <p class="muted">{t(BEHAVIOUR_NOTES[kind])}</p>;
    return (
      <SeatField
        seats={seats}
        seat={seat}
        label={t('Name of player {number}', { number: seat + 1 })}
        name={name}
        rename={(typed) => edit(seat, { name: typed })}
      />
    );
  };
  return (
    <PlayersField
      seated={players.map(({ kind }, seat) => (seats.players[seat].isRemote ? 'remote' : kind))}
      kinds={KINDS}
      limits={PLAYERS}
      beside={beside}
      choose={(seat, kind) => {
        seats.setRemote(seat, kind === 'remote');
        edit(seat, { kind: kind === 'remote' ? 'human' : kind });
      }}
      remove={remove}
      add={() => change({ players: [...players, { kind: 'aggressive', name: '' }] })}
    />
  );
}
