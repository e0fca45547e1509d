import type { VNode } from 'preact';
import { surroundings, territoryLabel } from '../../../logic/games/risk/commentary';
import { choices } from '../../../logic/games/risk/controls';
import type { Point } from '../../../logic/games/risk/land/types';
import type { RiskControls } from './controls';
import { MapMirror, type MapFraming } from './map-mirror';

interface MirrorProps {
  readonly controls: RiskControls;
  readonly anchors: readonly Point[];
  readonly framing: MapFraming;
}

/** The mirror of a game's map. */
export function Mirror({ controls, anchors, framing }: MirrorProps): VNode {
  const { view, save } = controls.shown.value;
  const selection = controls.selection.value;
  const lit = choices(view, selection);
  const territories = anchors.map((anchor, territory) => ({
    ...anchor,
    label: territoryLabel(view, save.seats, territory),
    about: `${lit.includes(territory) ? 'Can be chosen. ' : ''}${surroundings(view, territory)}`,
    isChosen: territory === selection.from || territory === selection.to,
  }));
  return <MapMirror {...{ controls, framing, territories, lit }} />;
}
