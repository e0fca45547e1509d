import { deleteTerritory, moveTerritory } from '../../../logic/risk/editor/territories';
import { useGameKeys, useShortcuts } from '../../game-keys';
import { ARROWS, focusTerritory } from '../map-mirror';
import type { EditorControls } from './controls';
import { NAME_FIELD } from './territory-panel';
import { TOOLS } from './tool-bar';

const NUDGE_IN_SPACINGS = 0.1;

/** The editor's own keys. Moving about the map is the mirror's. */
export function useEditorKeys(controls: EditorControls, save: () => void): void {
  useShortcuts({ z: () => controls.undo(), Z: () => controls.redo(), y: () => controls.redo(), s: save });
  useGameKeys(({ key, shiftKey }) => {
    const { selected } = controls.hand.peek();
    const [tool, arrow] = [TOOLS.find((_, place) => key === String(place + 1))?.[0], ARROWS.get(key)];
    if (tool) controls.hold(tool === 'border' ? { tool, selected: null } : { tool });
    else if (key === 'a') {
      controls.addTerritory();
      focusTerritory(controls.hand.peek().selected);
    } else if (selected === null) return false;
    else if (key === 'Delete' || key === 'Backspace')
      controls.edit((draft) => deleteTerritory(draft, selected));
    else if (key === 'F2') {
      controls.tab.value = 'territory';
      requestAnimationFrame(() => document.getElementById(NAME_FIELD)?.focus());
    } else if (arrow && shiftKey) {
      const { pins, paper } = controls.plan.peek();
      const step = Math.ceil(NUDGE_IN_SPACINGS * paper.spacing);
      const point = { x: pins[selected].x + step * arrow.x, y: pins[selected].y + step * arrow.y };
      controls.edit((draft) => moveTerritory(draft, selected, point), `nudge ${selected}`);
      controls.reveal(selected);
    } else return false;
    return true;
  });
}
