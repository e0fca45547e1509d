import { describeFault, type Fault } from '../../../logic/games/risk/map/faults';
import { showDialog } from '../../dialogs/dialogs';

/** Lists why a map cannot be played on, and asks what to do about it. */
export function showMapFaults(
  name: string,
  errors: readonly Fault[],
  isOnlySplit: boolean,
  edit = 'Open in the editor',
): Promise<'edit' | 'play' | null> {
  return showDialog<'edit' | 'play'>(
    isOnlySplit ? 'A continent is in pieces' : 'This map cannot be played yet',
    (answer) => (
      <>
        <p>
          {isOnlySplit
            ? `“${name}” is not strictly valid, but it plays well enough: a bonus needs every piece.`
            : `“${name}” is in your library, with these faults to mend:`}
        </p>
        <div class="row">
          <button
            type="button"
            class={isOnlySplit ? 'button' : 'button primary'}
            onClick={() => answer('edit')}
          >
            {edit}
          </button>
          {isOnlySplit && (
            <button type="button" class="button primary" onClick={() => answer('play')}>
              Play anyway
            </button>
          )}
        </div>
        <ul class="map-faults">
          {errors.map((fault) => (
            <li key={fault}>{describeFault(fault)}</li>
          ))}
        </ul>
      </>
    ),
  );
}
