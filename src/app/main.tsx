import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/nunito-sans/wght.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { guardDoubleTaps } from '../platform/double-tap';
import { watchInstall } from '../platform/install';
import { startNavigation } from '../platform/navigation';
import { afterPaint } from '../platform/painting';
import { watchRoster } from '../platform/players/roster';
import { guardSaves } from '../platform/saves';
import { loadSettings, reducedMotion } from '../platform/settings';
import { prepareSound } from '../platform/sound';
import { watchUpdates } from '../platform/update';
import { App } from './app';
import { reportSaves, reportSurprises, reportUpdates } from './reports';

reportSurprises();
startNavigation();
watchInstall();
guardSaves();
guardDoubleTaps();
prepareSound();
reportSaves();
reportUpdates();
void loadSettings();
effect(() => void document.documentElement.toggleAttribute('data-reduced-motion', reducedMotion.value));

const root = document.getElementById('app');
if (root === null) throw new Error('The page has no #app element.');
// A store that never answers must not keep the games from opening. They follow the player if one arrives later.
const patience = new Promise((resolve) => setTimeout(resolve, 2000));
void Promise.race([watchRoster(), patience]).then(() => {
  root.replaceChildren();
  render(<App />, root);
  // Caching the whole app would slow a first visit's first sight of it.
  return afterPaint().then(watchUpdates);
});
