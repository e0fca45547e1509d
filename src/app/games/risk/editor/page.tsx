import { CircleHelp, Copy, Dices, FilePlus2, FileUp, LayoutGrid, Share } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { pickFile, pickFiles } from '../../../../platform/files';
import type { Route } from '../../../../platform/navigation';
import { useDroppedFiles } from '../../../../ui/forms/dropping';
import { showActions, type GameAction } from '../../../../ui/table/game-header';
import { Header, HeaderButton } from '../../../../ui/shell/header';
import { askRandomSize, showEditorHelp } from '../../../../ui/games/risk/editor/dialogs';
import { EditorTable } from '../../../../ui/games/risk/editor/table';
import { StageHost } from '../../../shared/stage/stage-host';
import { Desk } from './desk';
import { copy, exports, play, save } from './output';

export function Page({ query }: Pick<Route, 'query'>): VNode {
  const desk = useMemo(() => new Desk(), []);
  const editor = desk.editor.value;
  useLayoutEffect(() => {
    void desk.enter(query);
    return () => desk.leave();
  }, [desk, query]);
  useDroppedFiles((files) => void desk.browse(files));

  return (
    <>
      <Header title="Map editor">
        <HeaderButton icon={CircleHelp} label="Help" onClick={showEditorHelp} />
        <HeaderButton
          icon={FilePlus2}
          label="New or open"
          onClick={() => void showActions('Start from', starts(desk))}
        />
        {editor && (
          <HeaderButton
            icon={Share}
            label="Export"
            onClick={() =>
              void showActions('This map', [
                ...exports(editor),
                { icon: Copy, label: 'Make a copy', act: () => copy(editor) },
              ])
            }
          />
        )}
      </Header>
      {editor && (
        <EditorTable
          controls={editor}
          save={() => void save(editor)}
          play={() => void play(editor)}
          pickPicture={() => pickFile((file) => void desk.usePicture(file), 'image/*,.bmp')}
        >
          <StageHost create={editor.createScene} />
        </EditorTable>
      )}
    </>
  );
}

function starts(desk: Desk): GameAction[] {
  return [
    { icon: FilePlus2, label: 'An empty map', act: () => void desk.startEmpty() },
    {
      icon: Dices,
      label: 'A random map',
      act: () => void askRandomSize().then((size) => (size === null ? undefined : desk.startRandom(size))),
    },
    { icon: LayoutGrid, label: 'A built-in or library map', act: () => void desk.browse() },
    { icon: FileUp, label: 'A file', act: () => pickFiles((files) => void desk.browse(files)) },
  ];
}
