import { useSignal } from '@preact/signals';
import { CircleHelp, Dices, FilePlus2, FileUp, LayoutGrid, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { msg } from '../../../../logic/text/message';
import { pickFile, pickFiles } from '../../../../platform/files';
import { t } from '../../../../platform/language';
import type { Route } from '../../../../platform/navigation';
import { useDroppedFiles } from '../../../../ui/forms/dropping';
import { showEditorHelp } from '../../../../ui/games/risk/editor/dialogs';
import { EditorTable } from '../../../../ui/games/risk/editor/table';
import { clearAnnouncements } from '../../../../ui/shell/announcer';
import { Header, HeaderButton } from '../../../../ui/shell/header';
import { dismiss } from '../../../../ui/shell/notices';
import { showActions } from '../../../../ui/table/game-header';
import { StageHost } from '../../../shared/stage/stage-host';
import { EDITOR_TOPIC, EditorController } from './controller';
import { openFromLibrary, openLastDraft, openMap, openPicture, openRandomMap, replaceDraft } from './opening';
import { play, save, showExports } from './saving';

export function Page({ query }: Pick<Route, 'query'>): VNode {
  const editor = useMemo(() => new EditorController(), []);
  const isLoaded = useSignal(false);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    void openLastDraft(editor, leaving.signal).then(() => {
      isLoaded.value = !leaving.signal.aborted;
      return isLoaded.peek() && query.map !== undefined ? openMap(editor, query.map) : undefined;
    });
    return () => {
      leaving.abort();
      clearAnnouncements();
      dismiss(EDITOR_TOPIC);
    };
  }, [editor, isLoaded, query]);
  const browse = (files?: File[]): void => void openFromLibrary(editor, files);
  useDroppedFiles(browse);
  const showStarts = (): void =>
    void showActions(msg('Start from'), [
      { icon: FilePlus2, label: msg('An empty map'), act: () => void replaceDraft(editor) },
      { icon: Dices, label: msg('A random map'), act: () => void openRandomMap(editor) },
      { icon: LayoutGrid, label: msg('A built-in or library map'), act: () => browse() },
      { icon: FileUp, label: msg('A file'), act: () => pickFiles(browse) },
    ]);

  return (
    <>
      <Header title={t('Map editor')}>
        <HeaderButton icon={CircleHelp} label={t('Help')} onClick={showEditorHelp} />
        <HeaderButton icon={FilePlus2} label={t('New or open')} onClick={showStarts} />
        {isLoaded.value && (
          <HeaderButton icon={Share} label={t('Export')} onClick={() => void showExports(editor)} />
        )}
      </Header>
      {isLoaded.value && (
        <EditorTable
          controls={editor}
          save={() => void save(editor)}
          play={() => void play(editor)}
          pickPicture={() => pickFile((file) => void openPicture(editor, file), 'image/*,.bmp')}
        >
          <StageHost create={editor.createScene} />
        </EditorTable>
      )}
    </>
  );
}
