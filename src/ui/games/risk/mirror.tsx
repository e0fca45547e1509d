import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Point } from '../../../logic/games/risk/land/types';
import { choices } from '../../../logic/games/risk/selection';
import { surroundings, territoryLabel } from '../../../logic/games/risk/territory-words';
import type { Risk } from '../../../logic/games/risk/types';
import { msg, sentences, verbatim, type Message } from '../../../logic/text/message';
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
  const isLit = new Set(lit);
  // A large map has thousands of these, and few change from move to move.
  const worded = useMemo(() => new Map<string, string>(), [anchors, translator.value, JSON.stringify(seats)]);
  const once = (key: string, message: () => Message): string => {
    const text = worded.get(key) ?? t(message());
    worded.set(key, text);
    return text;
  };
  const describe = (territory: number): { label: string; about: string } => {
    const holding = [
      territory,
      view.owners[territory],
      view.armies[territory],
      view.capitals.includes(territory),
    ];
    const place = once(`about ${territory}`, () => surroundings(view, territory));
    return {
      label: once(holding.join(), () => territoryLabel(view, seats, territory)),
      about: isLit.has(territory)
        ? once(`lit ${territory}`, () => sentences(msg('Can be chosen.'), verbatim(place)))
        : place,
    };
  };
  const tap = (territory: number | null): void => controls.intend({ type: 'tap', territory });
  return (
    <MapMirror
      controls={{ ...camera, tap }}
      territories={anchors}
      chosen={[selection.from, selection.to]}
      {...{ framing, describe, lit }}
    />
  );
}
