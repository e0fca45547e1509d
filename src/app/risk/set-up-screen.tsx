import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useCallback, useEffect, useMemo } from 'preact/hooks';
import type { Query } from '../../logic/match/link';
import { LIVERIES } from '../../logic/risk/livery';
import { sizeInWords } from '../../logic/risk/map/shelved';
import type { RiskMap } from '../../logic/risk/map/types';
import { risk } from '../../logic/risk/rules';
import { optionsOf, queryOf, readSetUp, seatsOf, type SetUp } from '../../logic/risk/set-up';
import { deal, optionsFault, STANDARD_RULES } from '../../logic/risk/start-up';
import type { Risk } from '../../logic/risk/types';
import type { StageScene } from '../../scenes/stage-scene';
import { SetUpFields } from '../../ui/risk/set-up';
import { SetUpForm } from '../../ui/set-up-form';
import { Table } from '../../ui/table';
import type { SetUpProps } from '../game-page';
import { openingChoices, rememberChoices } from '../last-set-up';
import { useLoaded } from '../loading';
import { useSeats } from '../players/seats';
import { StageHost } from '../stage-host';
import { BUILT_IN_MAPS } from './built-in-maps';
import { landOf } from './land';
import { mapSources, playableMaps } from './library/choosing';
import { loadLibrary } from './library/shelf';

export function SetUpScreen(props: SetUpProps<Risk>): VNode | null {
  return useLoaded(readLibrary) && <Form {...props} />;
}

// Without storage, the built-in maps can still be played.
async function readLibrary(): Promise<true> {
  await loadLibrary().catch(() => undefined);
  return true;
}

function Form({ query, start, ...otherWays }: SetUpProps<Risk>): VNode {
  const opening = useMemo(() => openingOf(query), [query]);
  const setUp = useSignal(opening.setUp);
  const change = (changed: Partial<SetUp>): void => void (setUp.value = { ...setUp.value, ...changed });
  const seats = useSeats(
    opening.choices,
    opening.setUp.players.map(({ name }) => name),
    seatsOf(setUp.value),
  );
  const maps = playableMaps();
  const { id: mapId, map } = maps.find(({ id }) => id === setUp.value.map) ?? maps[0];
  const options = optionsOf(setUp.value, map);
  const createScene = useCallback(() => previewOf(map), [map]);

  const begin = (): void => {
    rememberChoices(risk.id, { ...queryOf(setUp.value), ...seats.query });
    start(options, seats.players);
  };
  // Only as the form opens: if the player keeps their old game, the form stays.
  useEffect(() => (opening.startsAtOnce ? begin() : undefined), [opening]);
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
          setUp={{ ...setUp.value, map: mapId }}
          change={change}
          seats={seats}
          maps={maps.map((some) => [some.id, `${some.map.name} · ${sizeInWords(some.map)}`] as const)}
          sources={mapSources(({ id }) => change({ map: id }))}
        />
      </SetUpForm>
    </Table>
  );
}

/** The form as a link or the last game left it. `play=ID` starts at once on a map, with the last game's players. */
function openingOf({
  play,
  ...link
}: Query): ReturnType<typeof readSetUp> & { choices: Query; startsAtOnce: boolean } {
  const choices = { ...openingChoices(risk.id, link), ...(play && { map: play }) };
  const named = playableMaps().find(({ id }) => id === choices.map);
  const ids = new Set([...BUILT_IN_MAPS, named ?? BUILT_IN_MAPS[0]].map(({ id }) => id));
  const { setUp, faults } = readSetUp(choices, [...ids]);
  // The last game's map may have been deleted since, which is no fault of any link.
  const isLink = Object.keys(link).length > 0 || play !== undefined;
  const players = setUp.players.slice(0, named?.map.territories.length);
  return {
    choices,
    setUp: { ...setUp, players },
    faults: isLink ? faults : [],
    startsAtOnce: play !== undefined && faults.length === 0,
  };
}

/** The map with each continent in one colour, which shows its shape better than a deal would. */
async function previewOf(map: RiskMap): Promise<StageScene> {
  const [{ RiskMapScene }, land] = await Promise.all([import('../../scenes/risk/scene'), landOf(map)]);
  const dealt = deal({ map, roles: ['computer', 'computer'], house: STANDARD_RULES, first: 0 }, 0);
  if (!dealt.ok) throw new Error(dealt.reason);
  const owners = map.territories.map(({ continent }) => continent % LIVERIES.length);
  return new RiskMapScene({ ...dealt.value, owners }, land, null);
}
