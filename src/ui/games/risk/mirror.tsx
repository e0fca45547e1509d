import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { surroundings, territoryLabel } from '../../../logic/games/risk/commentary';
import { choices } from '../../../logic/games/risk/controls';
import type { Point } from '../../../logic/games/risk/land/types';
import { msg, sentences, verbatim } from '../../../logic/text/message';
import { t, translator } from '../../../platform/language';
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
  // A large map has thousands of these, and they do not change from move to move.
  const places = useMemo(
    () => anchors.map((_, territory) => t(surroundings(view, territory))),
    [anchors, translator.value],
  );
  const territories = anchors.map((anchor, territory) => ({
    ...anchor,
    label: t(territoryLabel(view, save.seats, territory)),
    about: lit.includes(territory)
      ? t(sentences(msg('Can be chosen.'), verbatim(places[territory])))
      : places[territory],
    isChosen: territory === selection.from || territory === selection.to,
  }));
  return <MapMirror {...{ controls, framing, territories, lit }} />;
}
