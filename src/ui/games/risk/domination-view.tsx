import type { VNode } from 'preact';
import type { Frame } from '../../../logic/match/presenter';
import { matchScore } from '../../../logic/match/save';
import { continentsOf } from '../../../logic/games/risk/board';
import { censusOf } from '../../../logic/games/risk/chronicle';
import { colourOf, continentLand } from '../../../logic/games/risk/livery';
import { graphOf } from '../../../logic/games/risk/map/graph';
import { troops } from '../../../logic/games/risk/narration';
import type { Risk, View } from '../../../logic/games/risk/types';
import { counted } from '../../../logic/text/words';
import { Fold } from '../../forms/fields';
import { Emblem } from './emblem';
import { Share } from './share';

/** Each player's share of the map, continents and armies. */
export function DominationView({
  frame: { view, save },
}: {
  readonly frame: Pick<Frame<Risk>, 'view' | 'save'>;
}): VNode {
  const { territories, armies } = censusOf(view);
  const { wins } = matchScore(save);
  const note = (seat: number): string => {
    if (territories[seat] === 0) return 'Eliminated';
    const held = continentsOf(view, seat).map((continent) => view.map.continents[continent].name);
    const cards = view.handSizes[seat] > 0 ? [counted(view.handSizes[seat], 'card')] : [];
    return [
      ...(view.roles[seat] === 'resigned' ? ['Resigned'] : []),
      counted(territories[seat], 'territory', 'territories'),
      troops(armies[seat]),
      ...cards,
      ...held,
    ].join(' · ');
  };
  return (
    <section class="card domination" aria-label="World domination">
      <h2 class="eyebrow">World domination</h2>
      <ul>
        {save.seats.map(({ name }, seat) => (
          <Share
            key={seat}
            seat={seat}
            name={save.series.wins.some(Boolean) ? `${name} · won ${wins[seat]}` : name}
            share={territories[seat] / view.owners.length}
            note={note(seat)}
          />
        ))}
      </ul>
      <Fold title="Continents" summary="">
        <Continents view={view} />
      </Fold>
    </section>
  );
}

function Continents({ view }: { readonly view: View }): VNode {
  const { map, owners, turn } = view;
  return (
    <>
      {graphOf(map).members.map((members, continent) => (
        <div key={continent} class="card-head">
          <span class="continent-dot" style={{ background: continentLand(colourOf(map, continent)) }} />
          <strong>
            {map.continents[continent].name}{' '}
            <span class="muted">worth {map.continents[continent].bonus}</span>
          </strong>
          <Emblem seat={turn} size={14} />
          <span>
            {members.filter((territory) => owners[territory] === turn).length} of {members.length}
          </span>
        </div>
      ))}
    </>
  );
}
