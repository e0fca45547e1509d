import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { surroundings, territoryLabel } from '../../../logic/games/risk/commentary';
import type { Point } from '../../../logic/games/risk/land/types';
import { choices } from '../../../logic/games/risk/selection';
import type { Risk } from '../../../logic/games/risk/types';
import { msg, sentences, verbatim } from '../../../logic/text/message';
import { t, translator } from '../../../platform/language';
import type { PlayControls } from '../../table/play-controls';
import { MapMirror, type MapFraming, type MapKeys } from './map-mirror';

interface MirrorProps {
  readonly controls: PlayControls<Risk>;
  readonly camera: Omit<MapKeys, 'tap'>;
  readonly anchors: readonly Point[];
  readonly framing: MapFraming;
}

/** The mirror of a game's map. */
export function Mirror({ controls, camera, anchors, framing }: MirrorProps): VNode {
  const { view, seats } = controls.shown.value;
  const selection = controls.selection.value;
  const lit = choices(view, selection);
  // A large map has thousands of these, and they do not change from move to move.
  const places = useMemo(
    () => anchors.map((_, territory) => t(surroundings(view, territory))),
    [anchors, translator.value],
  );
  const territories = anchors.map((anchor, territory) => ({
    ...anchor,
    label: t(territoryLabel(view, seats, territory)),
    about: lit.includes(territory)
      ? t(sentences(msg('Can be chosen.'), verbatim(places[territory])))
      : places[territory],
    isChosen: territory === selection.from || territory === selection.to,
  }));
  const tap = (territory: number | null): void => controls.intend({ type: 'tap', territory });
  return <MapMirror controls={{ ...camera, tap }} {...{ framing, territories, lit }} />;
}
