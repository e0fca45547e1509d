import { useSignal } from '@preact/signals';
import { Download, Settings as Cog } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import * as v from 'valibot';
import { SAVE_FORMAT } from '../../logic/match/save';
import { counted } from '../../logic/text/words';
import { downloadJson } from '../../platform/files';
import { goInto } from '../../platform/navigation';
import { setAsideSaves } from '../../platform/storage/saves';
import { changeSettings, reducedMotion, settings, type Settings } from '../../platform/settings';
import { playSound } from '../../platform/sound';
import { storageFault } from '../../platform/storage/storage';
import { About } from './about';
import { showDialog } from '../dialogs/dialogs';
import { Choice, Switch } from '../forms/fields';
import { Header, HeaderButton } from './header';
import { ReturnButton } from './return-button';

const SPEED_CHOICES = [
  ['slow', 'Slow'],
  ['normal', 'Normal'],
  ['fast', 'Fast'],
] as const;

export function SettingsPage({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <>
      <Header title="Settings" />
      <main class="page">
        <div class="card stack">
          <SettingsForm />
          {children}
          <SetAside />
          <About />
          <ReturnButton name="licences" onClick={() => goInto('licences')}>
            Licences of other people’s work
          </ReturnButton>
        </div>
      </main>
    </>
  );
}

/** Opens the settings over a game, without leaving it. */
export function SettingsButton(): VNode {
  const show = (): void => void showDialog('Settings', () => <SettingsForm />);
  return <HeaderButton icon={Cog} label="Settings" onClick={show} />;
}

function SettingsForm(): VNode {
  const fault = useSignal<string | null>(null);
  const change = (wanted: Partial<Settings>): void => {
    changeSettings(wanted).then(
      () => (fault.value = null),
      (error: unknown) => (fault.value = `This setting could not be saved. ${storageFault(error)}`),
    );
  };
  const percent = Math.round(settings.value.volume * 100);
  return (
    <>
      <label class="field">
        <span class="eyebrow">Volume · {percent === 0 ? 'off' : `${percent}%`}</span>
        <input
          type="range"
          aria-label="Volume"
          step={5}
          value={percent}
          onInput={(event) => change({ volume: event.currentTarget.valueAsNumber / 100 })}
          onChange={() => playSound('drop')}
        />
      </label>
      <Choice
        label="Animation speed"
        choices={SPEED_CHOICES}
        value={settings.value.speed}
        onChange={(speed) => change({ speed })}
      />
      <div>
        <Switch
          label="Reduced motion"
          value={reducedMotion.value}
          onChange={(on) => change({ reducedMotion: on })}
        />
        <p class="muted">Pieces fade into place, with no shaking or flashes.</p>
      </div>
      {fault.value && (
        <p class="fault" role="alert">
          {fault.value}
        </p>
      )}
    </>
  );
}

function SetAside(): VNode | null {
  const records = useSignal<readonly unknown[]>([]);
  useEffect(() => {
    // With storage blocked nothing can have been set aside.
    setAsideSaves().then(
      (found) => (records.value = found),
      () => undefined,
    );
  }, [records]);
  if (records.value.length === 0) return null;
  return (
    <section class="stack">
      <h2 class="eyebrow">Kept safe</h2>
      <p>{counted(records.value.length, 'record')} could not be opened, and can be exported as found.</p>
      {records.value.map((record, index) => (
        <button key={index} type="button" class="button" onClick={() => downloadJson('set-aside', record)}>
          <Download size={20} /> Export{' '}
          {v.is(v.object({ format: v.literal(SAVE_FORMAT) }), record) ? 'game' : 'record'} {index + 1}
        </button>
      ))}
    </section>
  );
}
