import type { VNode } from 'preact';
import { shapeFault } from '../../../logic/games/connect4/board';
import { connect4 } from '../../../logic/games/connect4/rules';
import { FORM, optionsOf, preview } from '../../../logic/games/connect4/set-up';
import type { Connect4 } from '../../../logic/games/connect4/types';
import { SetUpForm } from '../../../ui/forms/set-up-form';
import { useLineInRules } from '../../../ui/games/connect4/line-in-rules';
import { SetUpFields } from '../../../ui/games/connect4/set-up';
import { Table } from '../../../ui/table/table';
import type { SetUpProps } from '../../shared/description';
import { useScene } from '../../shared/stage/use-scene';
import { useSetUp } from '../../shared/use-set-up';
import { loadScene } from './services';

export function SetUpScreen({ query, lobby, ...otherWays }: SetUpProps<Connect4>): VNode {
  const { setUp, fields, linkFaults, settle } = useSetUp(connect4.id, FORM, query);
  const options = optionsOf(setUp.value);
  const { stage } = useScene(
    () => loadScene(preview(setUp.peek()), {}),
    (scene) => scene.draw(preview(setUp.value)),
  );
  useLineInRules(options.line);
  const start = (): void => void lobby.start({ options, seats: settle() });
  return (
    <Table board={stage} aspect={1} preview>
      <SetUpForm {...otherWays} linkFaults={linkFaults} fault={shapeFault(options)} start={start}>
        <SetUpFields {...fields} />
      </SetUpForm>
    </Table>
  );
}
