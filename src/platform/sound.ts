import type * as HowlerModule from 'howler';
import { settings } from './settings';

export type Sound =
  | 'drop'
  | 'clatter'
  | 'place'
  | 'capture'
  | 'check'
  | 'arm'
  | 'tick'
  | 'fuse'
  | 'boom'
  | 'blitz'
  | 'refuse'
  | 'dice'
  | 'march'
  | 'conquer'
  | 'card'
  | 'turn'
  | 'win'
  | 'lose'
  | 'draw';

const FILES = import.meta.glob<string>('../../assets/sounds/*.wav', {
  eager: true,
  query: '?url&no-inline',
  import: 'default',
});

const howls = new Map<string, HowlerModule.Howl>();
let loading: Promise<typeof HowlerModule> | null = null;
let howler: typeof HowlerModule | null = null;

/** Plays a sound, if the user has touched the page yet; browsers allow none before that. */
export function playSound(sound: Sound, rate = 1): void {
  const { volume } = settings.peek();
  const howl = howls.get(sound);
  if (howler === null || howl === undefined || volume === 0 || document.hidden) return;
  resume();
  howler.Howler.volume(volume);
  howl.rate(rate, howl.play());
}

/** Loads the sounds on the first gesture, and brings them back after time in the background. */
export function prepareSound(): void {
  for (const gesture of ['pointerdown', 'pointerup', 'keydown']) {
    window.addEventListener(gesture, () => void wake(), { capture: true, passive: true });
  }
  document.addEventListener('visibilitychange', () => !document.hidden && resume());
}

async function wake(): Promise<void> {
  resume();
  if (loading !== null) return;
  loading = import('howler');
  try {
    howler = await loading;
  } catch {
    // The games are playable in silence, and the next gesture tries again.
    loading = null;
    return;
  }
  for (const [path, url] of Object.entries(FILES)) {
    howls.set(path.replace(/^.*\/|\.wav$/g, ''), new howler.Howl({ src: [url], format: ['wav'] }));
  }
}

// A tablet suspends audio behind howler's back when the app is put away, and howler does not notice.
function resume(): void {
  const context: AudioContext | null | undefined = howler?.Howler.ctx;
  if (context && context.state !== 'running') context.resume().catch(() => undefined);
}
