import { describeFault, type Fault } from '../../../logic/games/risk/map/faults';
import { msg } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import { showDialog } from '../../dialogs/dialogs';

/** Lists why a map cannot be played on, and asks what to do about it. */
export function showMapFaults(
  name: string,
  errors: readonly Fault[],
  isOnlySplit: boolean,
  edit = msg('Open in the editor'),
): Promise<'edit' | 'play' | null> {
  return showDialog<'edit' | 'play'>(
    isOnlySplit ? msg('A continent is in pieces') : msg('This map cannot be played yet'),
    (answer) => (
      <>
        <p>
          {isOnlySplit
            ? t('“{name}” is not strictly valid, but it plays well enough: a bonus needs every piece.', {
                name,
              })
            : t('“{name}” is in your library, with these faults to mend:', { name })}
        </p>
        <div class="row">
          <button
            type="button"
            class={isOnlySplit ? 'button' : 'button primary'}
            onClick={() => answer('edit')}
          >
            {t(edit)}
          </button>
          {isOnlySplit && (
            <button type="button" class="button primary" onClick={() => answer('play')}>
              {t('Play anyway')}
            </button>
          )}
        </div>
        <ul class="map-faults">
          {errors.map((fault, place) => (
            <li key={place}>{t(describeFault(fault))}</li>
          ))}
        </ul>
      </>
    ),
  );
}
