import { Move, Plus, Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  setBorder,
  setNeighbour,
  strayNeighbours,
  wayBetween,
  type Way,
} from '../../../../logic/games/risk/editor/borders';
import { neighboursIn } from '../../../../logic/games/risk/editor/diagram';
import {
  changeTerritory,
  deleteTerritory,
  renameTerritory,
} from '../../../../logic/games/risk/editor/territories';
import { msg, type Message } from '../../../../logic/text/message';
import { t } from '../../../../platform/language';
import { Select } from '../../../forms/fields';
import { IconButton } from '../../../forms/icon-button';
import { focusTerritory } from '../map-mirror';
import { editOrRefuse, type PanelProps } from './controls';
import { LiveField } from './live-field';
import { usePaged } from './paged';

export const NAME_FIELD = 'territory-name';

type Props = PanelProps & { readonly territory: number };

const WAYS: readonly (readonly [Way, Message])[] = [
  ['both', msg('Both ways')],
  ['out', msg('Only to')],
  ['in', msg('Only from')],
];

export function TerritoryPanel({ controls }: PanelProps): VNode {
  const { selected } = controls.tools.value;
  return (
    <>
      {selected === null ? (
        <p class="muted">
          {t('Select a territory to rename it, or to change its continent and its borders.')}
        </p>
      ) : (
        <Territory key={selected} controls={controls} territory={selected} />
      )}
      <button type="button" class="button" onClick={() => controls.addTerritory()}>
        <Plus size={18} /> {t('Add a territory')}
      </button>
    </>
  );
}

function Territory({ controls, territory }: Props): VNode {
  const { continents, territories } = controls.draft.value.document;
  const { name, continent } = controls.diagram.value.markers[territory];
  const isMoving = controls.tools.value.tool === 'move';
  const unlisted =
    continent < 0
      ? [['-1', t('{name} (not listed)', { name: territories[territory].continent })] as const]
      : [];
  const assign = (place: string): void =>
    editOrRefuse(controls, (draft) =>
      changeTerritory(draft, territory, { continent: continents[Number(place)].name }),
    );
  return (
    <>
      <div class="line field">
        <LiveField
          id={NAME_FIELD}
          onDone={() => focusTerritory(territory)}
          controls={controls}
          label={t('Name')}
          value={name}
          change={(draft, text) => renameTerritory(draft, territory, text)}
        />
        <button
          type="button"
          class="button square"
          aria-label={t('Move', undefined, 'verb')}
          title={t('Move', undefined, 'verb')}
          aria-pressed={isMoving}
          onClick={() => controls.setTools({ tool: isMoving ? 'select' : 'move' })}
        >
          <Move size={20} />
        </button>
        <IconButton
          icon={Trash2}
          label={t('Delete the territory')}
          onClick={() => editOrRefuse(controls, (draft) => deleteTerritory(draft, territory))}
        />
      </div>
      <div class="line">
        <span class="eyebrow" aria-hidden="true">
          {t('Continent')}
        </span>
        <Select
          label={t('Continent')}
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
  const { markers } = controls.diagram.value;
  const { joined, others } = neighboursIn(controls.diagram.value, territory);
  const [strays, moreStrays] = usePaged(strayNeighbours(draft, territory));
  const [borders, moreBorders] = usePaged(joined);
  const set = (other: number, way: Way): void =>
    editOrRefuse(controls, (now) => setBorder(now, territory, other, way));
  return (
    <fieldset class="field">
      <legend class="eyebrow">{t('Borders')}</legend>
      {strays.map((name) => (
        <div key={name} class="line">
          <span class="fault">{name}</span>
          <IconButton
            icon={X}
            label={t('Remove the border with {name}', { name })}
            onClick={() => editOrRefuse(controls, (now) => setNeighbour(now, territory, name, false))}
          />
        </div>
      ))}
      {moreStrays}
      {borders.map((other) => (
        <div key={other} class="line">
          <Select
            label={t('Border with {name}', { name: markers[other].name })}
            value={wayBetween(draft, territory, other)}
            choices={WAYS.map(([way, text]) => [way, t(text)] as const)}
            onChange={(way) => set(other, way)}
          />
          <span>{markers[other].name}</span>
          <IconButton
            icon={X}
            label={t('Remove the border with {name}', { name: markers[other].name })}
            onClick={() => set(other, 'none')}
          />
        </div>
      ))}
      {moreBorders}
      {others.length > 0 && (
        <Select
          label={t('Add a border')}
          value=""
          choices={[
            ['', t('Add a border with…')],
            ...others.map((other) => [String(other), markers[other].name] as const),
          ]}
          onChange={(other) => other && set(Number(other), 'both')}
        />
      )}
    </fieldset>
  );
}
