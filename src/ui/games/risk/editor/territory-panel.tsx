import { Move, Plus, Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  lead,
  setBorder,
  strayNeighbours,
  wayBetween,
  type Way,
} from '../../../../logic/games/risk/editor/borders';
import { neighboursIn } from '../../../../logic/games/risk/editor/plan';
import {
  changeTerritory,
  deleteTerritory,
  renameTerritory,
} from '../../../../logic/games/risk/editor/territories';
import { Select } from '../../../forms/fields';
import { IconButton } from '../../../forms/icon-button';
import { focusTerritory } from '../map-mirror';
import { attempt, type PanelProps } from './controls';
import { LiveField } from './live-field';
import { usePaged } from './paged';

export const NAME_FIELD = 'territory-name';

type Props = PanelProps & { readonly territory: number };

const WAYS: readonly (readonly [Way, string])[] = [
  ['both', 'Both ways'],
  ['out', 'Only to'],
  ['in', 'Only from'],
];

export function TerritoryPanel({ controls }: PanelProps): VNode {
  const { selected } = controls.hand.value;
  return (
    <>
      {selected === null ? (
        <p class="muted">Select a territory to rename it, or to change its continent and its borders.</p>
      ) : (
        <Territory key={selected} controls={controls} territory={selected} />
      )}
      <button type="button" class="button" onClick={() => controls.addTerritory()}>
        <Plus size={18} /> Add a territory
      </button>
    </>
  );
}

function Territory({ controls, territory }: Props): VNode {
  const { continents, territories } = controls.draft.value.document;
  const { name, continent } = controls.plan.value.pins[territory];
  const isMoving = controls.hand.value.tool === 'move';
  const unlisted = continent < 0 ? [['-1', `${territories[territory].continent} (not listed)`] as const] : [];
  const assign = (place: string): void =>
    attempt(controls, (draft) =>
      changeTerritory(draft, territory, { continent: continents[Number(place)].name }),
    );
  return (
    <>
      <div class="line field">
        <LiveField
          id={NAME_FIELD}
          onDone={() => focusTerritory(territory)}
          controls={controls}
          label="Name"
          value={name}
          change={(draft, text) => renameTerritory(draft, territory, text)}
        />
        <button
          type="button"
          class="button square"
          aria-label="Move"
          title="Move"
          aria-pressed={isMoving}
          onClick={() => controls.hold({ tool: isMoving ? 'select' : 'move' })}
        >
          <Move size={20} />
        </button>
        <IconButton
          icon={Trash2}
          label="Delete the territory"
          onClick={() => attempt(controls, (draft) => deleteTerritory(draft, territory))}
        />
      </div>
      <div class="line">
        <span class="eyebrow" aria-hidden="true">
          Continent
        </span>
        <Select
          label="Continent"
          value={String(continent)}
          choices={[...unlisted, ...continents.map((entry, place) => [String(place), entry.name] as const)]}
          onChange={assign}
        />
      </div>
      <Borders controls={controls} territory={territory} />
    </>
  );
}

function Borders({ controls, territory }: Props): VNode {
  const draft = controls.draft.value;
  const { pins } = controls.plan.value;
  const { joined, others } = neighboursIn(controls.plan.value, territory);
  const [strays, moreStrays] = usePaged(strayNeighbours(draft, territory));
  const [borders, moreBorders] = usePaged(joined);
  const set = (other: number, way: Way): void =>
    attempt(controls, (now) => setBorder(now, territory, other, way));
  return (
    <fieldset class="field">
      <legend class="eyebrow">Borders</legend>
      {strays.map((name) => (
        <div key={name} class="line">
          <span class="fault">{name}</span>
          <IconButton
            icon={X}
            label={`Remove the border with ${name}`}
            onClick={() => attempt(controls, (now) => lead(now, territory, name, false))}
          />
        </div>
      ))}
      {moreStrays}
      {borders.map((other) => (
        <div key={other} class="line">
          <Select
            label={`Border with ${pins[other].name}`}
            value={wayBetween(draft, territory, other)}
            choices={WAYS}
            onChange={(way) => set(other, way)}
          />
          <span>{pins[other].name}</span>
          <IconButton
            icon={X}
            label={`Remove the border with ${pins[other].name}`}
            onClick={() => set(other, 'none')}
          />
        </div>
      ))}
      {moreBorders}
      {others.length > 0 && (
        <Select
          label="Add a border"
          value=""
          choices={[
            ['', 'Add a border with…'],
            ...others.map((other) => [String(other), pins[other].name] as const),
          ]}
          onChange={(other) => other && set(Number(other), 'both')}
        />
      )}
    </fieldset>
  );
}
