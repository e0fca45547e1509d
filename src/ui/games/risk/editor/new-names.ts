import type { NewNames } from '../../../../logic/games/risk/editor/draft';
import { t } from '../../../../platform/language';

/** Once it is made, such a name is the user's text, and stays in the language that it was made in. */
export const NEW_NAMES: NewNames = {
  territory: (number) => t('Territory {number}', { number }),
  continent: (number) => t('Continent {number}', { number }),
};
