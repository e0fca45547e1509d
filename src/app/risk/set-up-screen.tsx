import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useMemo } from 'preact/hooks';
import { LIVERIES } from '../../logic/risk/livery';
import type { RiskMap } from '../../logic/risk/map/types';
import { risk } from '../../logic/risk/rules';
import { optionsOf, queryOf, readSetUp, seatsOf } from '../../logic/risk/set-up';
import { deal, optionsFault, STANDARD_RULES } from '../../logic/risk/start-up';
import type { Risk } from '../../logic/risk/types';
import type { StageScene } from '../../scenes/stage-scene';
import { SetUpFields } from '../../ui/risk/set-up';
import { SetUpForm } from '../../ui/set-up-form';
import { Table } from '../../ui/table';
import type { SetUpProps } from '../game-page';
import { openingChoices, rememberChoices } from '../last-set-up';
import { StageHost } from '../stage-host';
import { BUILT_IN_MAPS } from './built-in-maps';
import { landOf } from './land';
import { pickMap } from './pick-map';

const OWN_MAP = 'own';

export function SetUpScreen({ query, start, ...otherWays }: SetUpProps<Risk>): VNode {
  const opening = useMemo(
    () =>
      readSetUp(
        openingChoices(risk.id, query),
        BUILT_IN_MAPS.map(({ id }) => id),
      ),
    [query],
  );
  const setUp = useSignal(opening.setUp);
  const ownMap = useSignal<RiskMap | null>(null);
  const maps = [...BUILT_IN_MAPS, ...(ownMap.value ? [{ id: OWN_MAP, map: ownMap.value }] : [])];
  const { map } = maps.find(({ id }) => id === setUp.value.map) ?? maps[0];
  const options = optionsOf(setUp.value, map);
  const createScene = useCallback(() => previewOf(map), [map]);

  const adopt = (own: RiskMap): void => {
    ownMap.value = own;
    setUp.value = { ...setUp.value, map: OWN_MAP };
  };
  const begin = (): void => {
    // A file is not kept, so the next set-up cannot open with it.
    rememberChoices(
      risk.id,
      queryOf(setUp.value.map === OWN_MAP ? { ...setUp.value, map: maps[0].id } : setUp.value),
    );
    start(options, seatsOf(setUp.value));
  };
  return (
    <Table
      board={
        <div class="sea">
          <StageHost key={map} create={createScene} />
        </div>
      }
      aspect={1.7}
      preview
    >
      <SetUpForm {...otherWays} linkFaults={opening.faults} fault={optionsFault(options)} start={begin}>
        <SetUpFields
          setUp={setUp.value}
          change={(change) => (setUp.value = { ...setUp.value, ...change })}
          maps={maps.map(
            ({ id, map: { name, territories } }) =>
              [id, `${name} · ${territories.length} territories`] as const,
          )}
          pickMap={() => pickMap(adopt)}
        />
      </SetUpForm>
    </Table>
  );
}

/** The map with each continent in one colour, which shows its shape better than a deal would. */
async function previewOf(map: RiskMap): Promise<StageScene> {
  const [{ RiskMapScene }, land] = await Promise.all([import('../../scenes/risk/scene'), landOf(map)]);
  const dealt = deal({ map, roles: ['computer', 'computer'], house: STANDARD_RULES, first: 0 }, 0);
  if (!dealt.ok) throw new Error(dealt.reason);
  const owners = map.territories.map(({ continent }) => continent % LIVERIES.length);
  return new RiskMapScene({ ...dealt.value, owners }, land, null);
}
