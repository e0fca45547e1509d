import { t } from '../../platform/language';

const FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A date and time, as the device writes them. */
export function moment(time: number): string {
  return Number.isNaN(new Date(time).getTime()) ? t('An unknown time') : FORMAT.format(time);
}
