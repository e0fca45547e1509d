import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { selectionOf } from '../../../logic/games/connect4/controls';
import { boardMoves } from '../../../logic/games/connect4/resignation';
import { slipOf, tryingAgain, turningPoint } from '../../../logic/games/connect4/review';
import { connect4 } from '../../../logic/games/connect4/rules';
import type { Connect4 } from '../../../logic/games/connect4/types';
import { playThrough } from '../../../logic/match/replay';
import { msg } from '../../../logic/text/message';
import { extent } from '../../../scenes/games/connect4/layout';
import { useLineInRules } from '../../../ui/games/connect4/line-in-rules';
import { ReviewPanel } from '../../../ui/games/connect4/review-panel';
import { Table } from '../../../ui/table/table';
import type { ReviewProps } from '../../shared/description';
import { useAnalysis } from '../../shared/review/analysis';
import { useScene } from '../../shared/stage/use-scene';
import { loadScene, openWorker } from './services';

export function ReviewScreen({ save, lobby }: ReviewProps<Connect4>): VNode {
  const moves = useMemo(() => boardMoves(save), [save]);
  const states = useMemo(
    () => [save.start, ...Array.from(playThrough(connect4, save.start, moves), ({ state }) => state)],
    [save, moves],
  );
  useLineInRules(save.start.line);
  const analysis = useAnalysis(() => {
    const worker = openWorker();
    return {
      // From the end, since what is proven about later positions shortens the earlier ones' proofs.
      order: [...states.keys()].toReversed(),
      examine: (count) => worker.ask((remote) => remote.assess(states[count])),
      cancel: () => worker.close(),
    };
  });
  const slips = useComputed(() =>
    states
      .slice(1)
      .map((_, ply) => slipOf(moves[ply], analysis.findings.value[ply], analysis.findings.value[ply + 1])),
  );
  const decisive = useComputed(() => turningPoint(save, slips.value));
  // Until the player steps, the board goes to the turning point as soon as that is found.
  const chosen = useSignal<number | null>(null);
  const at = useComputed(
    () => chosen.value ?? (decisive.value === null ? states.length - 1 : decisive.value + 1),
  );

  const { stage } = useScene(
    () => loadScene(states[at.peek()], {}),
    (scene) => {
      const better = slips.value[at.value - 1]?.better;
      scene.draw(states[at.value]);
      scene.mark(
        better ? { selection: selectionOf(better), hint: better, before: states[at.value - 1] } : null,
      );
    },
  );
  const { width, height } = extent(save.start);
  return (
    <Table board={stage} aspect={width / height}>
      <ReviewPanel
        {...{ save, moves, states, analysis }}
        slips={slips.value}
        decisive={decisive.value}
        at={at.value}
        goTo={(count) => (chosen.value = count)}
        tryAgain={() => void lobby.open(msg('This game'), tryingAgain(save, at.value))}
      />
    </Table>
  );
}
