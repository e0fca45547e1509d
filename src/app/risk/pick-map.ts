import { readMapFile, refusedMap } from '../../logic/risk/map/read-map';
import { MAP_LIMITS, type RiskMap } from '../../logic/risk/map/types';
import { pickFile, readBytes } from '../../platform/files';
import { showMapFaults } from '../../ui/risk/map-faults';

/** Lets the user choose a map file. One that cannot be played on has its faults shown instead. */
export function pickMap(picked: (map: RiskMap) => void): void {
  const open = async (file: File): Promise<void> => {
    const bytes = await readBytes(file, MAP_LIMITS.bytes);
    const { map, errors } = bytes.ok
      ? readMapFile(bytes.value, file.name.replace(/\.\w+$/, ''))
      : refusedMap('unreadable-file', bytes.reason);
    if (map === null) showMapFaults(file.name, errors);
    else picked(map);
  };
  pickFile((file) => void open(file));
}
