import { nudged } from '../../../../logic/games/risk/editor/diagram';
import { deleteTerritory, moveTerritory } from '../../../../logic/games/risk/editor/territories';
import { withTool } from '../../../../logic/games/risk/editor/tools';
import { useGameKeys, useShortcuts } from '../../../table/game-keys';
import { ARROWS, focusTerritory } from '../map-mirror';
import type { EditorControls } from './controls';
import { NAME_FIELD } from './territory-panel';
import { TOOLS } from './tool-bar';

/** The editor's own keys. Moving about the map is the mirror's. */
export function useEditorKeys(controls: EditorControls, save: () => void): void {
  useShortcuts({ z: () => controls.undo(), Z: () => controls.redo(), y: () => controls.redo(), s: save });
  useGameKeys(({ key, shiftKey }) => {
    const { selected } = controls.tools.peek();
    const tool = TOOLS.find((_, place) => key === String(place + 1))?.[0];
    const arrow = ARROWS.get(key);
    if (tool) controls.setTools(withTool(controls.tools.peek(), tool));
    else if (key === 'a') {
      controls.addTerritory();
      focusTerritory(controls.tools.peek().selected);
    } else if (selected === null) return false;
    else if (key === 'Delete' || key === 'Backspace')
      controls.edit((draft) => deleteTerritory(draft, selected));
    else if (key === 'F2') {
      controls.showPanel('territory');
      queueMicrotask(() => document.getElementById(NAME_FIELD)?.focus());
    } else if (arrow && shiftKey) {
      const point = nudged(controls.diagram.peek(), selected, arrow);
      controls.edit((draft) => moveTerritory(draft, selected, point), `nudge ${selected}`);
      controls.reveal(selected);
    } else return false;
    return true;
  });
}
