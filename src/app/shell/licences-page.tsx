import type { VNode } from 'preact';
import { msg } from '../../logic/text/message';
import { fetchBytes } from '../../platform/fetching';
import { t } from '../../platform/language';
import { CardPage } from '../../ui/players/card-page';
import { About } from '../../ui/shell/about';
import { useLoaded } from '../shared/loading';

export function Page(): VNode {
  const text = useLoaded(readLicences);
  return (
    <CardPage title={t('Licences')} isWide>
      <About />
      <pre class="licences">{text}</pre>
    </CardPage>
  );
}

// A link that downloads the file would go round the offline cache.
async function readLicences(): Promise<string> {
  return new TextDecoder().decode(
    await fetchBytes('licences.txt', msg('The list of licences could not be loaded.')),
  );
}
