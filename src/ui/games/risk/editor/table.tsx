import { Play, Save } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { describeMarkers } from '../../../../logic/games/risk/editor/diagram';
import { faultCount } from '../../../../logic/games/risk/map/faults';
import { sizeInWords } from '../../../../logic/games/risk/map/library-map';
import { listOf, msg } from '../../../../logic/text/message';
import { t, translator } from '../../../../platform/language';
import { Segments } from '../../../forms/fields';
import { ReturnButton } from '../../../shell/return-button';
import { MapFrame } from '../map-frame';
import { MapMirror } from '../map-mirror';
import { ContinentsPanel } from './continents-panel';
import type { PanelProps } from './controls';
import { FaultsPanel } from './faults-panel';
import { FoldButton } from './fold-button';
import { useEditorKeys } from './keys';
import { MapPanel } from './map-panel';
import { TerritoryPanel } from './territory-panel';
import { ToolBar } from './tool-bar';
import './editor.css';
import './phone.css';

interface EditorTableProps extends PanelProps, Record<'save' | 'play' | 'pickPicture', () => void> {
  /** The stage. */
  readonly children: ComponentChildren;
}

/** The map, its tools, and the panels that edit it. */
export function EditorTable({ controls, save, play, pickPicture, children }: EditorTableProps): VNode {
  const { errors, read } = controls.report.value;
  const { borders, drawn } = controls.diagram.value;
  const tab = controls.tab.value;
  // An empty map is not faulty, only not begun.
  const isFaulty = errors.length > 0 && controls.draft.value.document.territories.length > 0;
  const tabs = [
    ['territory', t('Territory')],
    ['continents', t('Continents')],
    ['map', t('Map')],
    ['faults', isFaulty ? t('Faults ({count, number})', { count: faultCount(errors) }) : t('Faults')],
  ] as const;
  const facts = [
    read && sizeInWords(read.map),
    controls.isChanged.value && msg('draft'),
    drawn.length < borders.length && msg('long borders not drawn'),
  ].flatMap((fact) => fact || []);
  const inspector = useRef<HTMLElement>(null);
  const subject = tab === 'territory' ? controls.tools.value.selected : tab;
  useLayoutEffect(() => {
    inspector.current?.scrollTo(0, 0);
  }, [subject]);
  useEditorKeys(controls, save);
  return (
    <main class={controls.isFolded.value ? 'risk-table editor folded' : 'risk-table editor'} data-tab={tab}>
      <MapFrame zoom={(magnification) => controls.zoom(magnification)}>
        {children}
        <Mirror key={controls.draft.value.id} controls={controls} />
        <p class="map-title">
          <strong>{controls.draft.value.name}</strong> · {t(listOf(facts, 'dots'))}
        </p>
        <FoldButton controls={controls} />
      </MapFrame>
      <ToolBar controls={controls} />
      <section ref={inspector} class={isFaulty ? 'card inspector faulty' : 'card inspector'}>
        <Segments
          label={t('Panel')}
          choices={tabs}
          value={tab}
          onChange={(chosen) => (controls.tab.value = chosen)}
        />
        <div key={tab} class="panel stack">
          {tab === 'territory' && <TerritoryPanel controls={controls} />}
          {tab === 'continents' && <ContinentsPanel controls={controls} />}
          {tab === 'map' && <MapPanel controls={controls} pickPicture={pickPicture} />}
          {tab === 'faults' && <FaultsPanel controls={controls} />}
        </div>
        <div class="row">
          <button type="button" class="button" onClick={save}>
            <Save size={18} /> {t('Save')}
          </button>
          <ReturnButton name="play" isPrimary onClick={play}>
            <Play size={18} /> {t('Play this map')}
          </ReturnButton>
        </div>
      </section>
    </main>
  );
}

function Mirror({ controls }: PanelProps): VNode {
  const { selected } = controls.tools.value;
  const diagram = controls.diagram.value;
  const describe = useMemo(() => {
    const markers = describeMarkers(controls.draft.peek(), diagram);
    const worded: Record<'label' | 'about', string>[] = [];
    return (place: number) =>
      (worded[place] ??= { label: t(markers[place].label), about: t(markers[place].about) });
  }, [controls, diagram, translator.value]);
  return (
    <MapMirror
      controls={controls}
      framing={controls.framing}
      territories={diagram.markers}
      describe={describe}
      chosen={[selected]}
      lit={[]}
    />
  );
}
