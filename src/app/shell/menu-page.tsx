import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import * as v from 'valibot';
import { withoutBidiControls } from '../../logic/text/words';
import { storeChanges } from '../../platform/storage/changes';
import { owner } from '../../platform/players/roster';
import { slotOf } from '../../platform/storage/saves';
import type { Box } from '../../scenes/stage/box';
import type { StageScene } from '../../scenes/stage/stage-scene';
import { Menu, pictureId } from '../../ui/shell/menu';
import { Welcome } from '../../ui/players/welcome';
import { CATALOGUE } from '../games/catalogue';
import { holderOf } from '../shared/lobby/game-in-progress';
import { useLoaded } from '../shared/loading';
import { useWelcome } from '../players/welcome';
import { showRules } from '../shared/rules-dialog';
import { STAGE_ID, StageHost } from '../shared/stage/stage-host';

const inProgress = v.object({ outcome: v.null(), caption: v.string() });

export function MenuPage(): VNode {
  const captions = useLoaded(useCallback(() => readCaptions(), [storeChanges.value]));
  const cards = CATALOGUE.map((entry, index) => ({
    ...entry,
    progress: captions?.[index] ?? null,
    showRules: () => showRules(entry),
  }));
  return (
    <Menu cards={cards} welcome={<Welcome {...useWelcome()} />}>
      <StageHost create={createScene} />
    </Menu>
  );
}

// Saves carry their own caption, so the menu needs no game's code. A game reports its own read failures.
async function readCaptions(): Promise<(string | null)[]> {
  const reads = await Promise.allSettled(
    CATALOGUE.map(({ id, readProgress }) => readProgress?.() ?? savedCaption(id)),
  );
  return reads.map((read) => (read.status === 'fulfilled' ? read.value : null));
}

async function savedCaption(game: string): Promise<string | null> {
  const record = await slotOf(game, await holderOf(game, owner.peek(), null)).read();
  return v.is(inProgress, record) ? withoutBidiControls(record.caption) : null;
}

async function createScene(): Promise<StageScene> {
  const { MenuScene } = await import('../../scenes/menu/scene');
  return new MenuScene(
    CATALOGUE.map(({ id, loadPicture }) => ({ load: loadPicture, box: () => pictureBox(id) })),
  );
}

function pictureBox(game: string): Box {
  const [stage, picture] = [STAGE_ID, pictureId(game)].map(
    (id) => document.getElementById(id)?.getBoundingClientRect() ?? new DOMRect(),
  );
  return { x: picture.x - stage.x, y: picture.y - stage.y, width: picture.width, height: picture.height };
}
