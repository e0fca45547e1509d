import { describeFault, type Fault } from '../../logic/risk/map/faults';
import { showDialog } from '../dialogs';

const MOST_SHOWN = 100;

/** Lists why a map file cannot be played on. */
export function showMapFaults(file: string, errors: readonly Fault[]): void {
  void showDialog('This map cannot be played', () => (
    <>
      <p>“{file}” was not used:</p>
      <ul class="map-faults">
        {errors.slice(0, MOST_SHOWN).map((fault) => (
          <li key={fault}>{describeFault(fault)}</li>
        ))}
      </ul>
      {errors.length > MOST_SHOWN && <p>And {errors.length - MOST_SHOWN} more.</p>}
    </>
  ));
}
