import { Minus, Plus } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { mostDice, selectedAttack, selectedMarch } from '../../../logic/games/risk/controls';
import type { Move } from '../../../logic/games/risk/types';
import { Segments } from '../../forms/fields';
import { useLetterKeys } from '../../table/game-keys';
import type { RiskControls } from './controls';

interface Props {
  readonly controls: RiskControls;
}

const BATCHES = [
  [1, '1'],
  [3, '3'],
  [10, '10'],
  ['all', 'All'],
] as const;

const DICE = [
  [1, '1 die'],
  [2, '2'],
  [3, '3'],
] as const;

/** The controls for whatever the human must decide now. */
export function Decision({ controls }: Props): VNode {
  switch (controls.shown.value.view.phase.name) {
    case 'deploy':
      return (
        <button type="button" class="button primary" onClick={() => controls.placeTheRest()}>
          Place the rest for me
        </button>
      );
    case 'reinforce':
      return (
        <>
          <span class="muted">Each tap places</span>
          <Segments
            label="Armies for each tap"
            choices={BATCHES}
            value={controls.selection.value.batch}
            onChange={(batch) => controls.select({ batch })}
          />
        </>
      );
    case 'attack':
      return <Attack controls={controls} />;
    case 'defend':
      return (
        <>
          <Play controls={controls} move={{ type: 'defend', dice: 1 }}>
            1 die
          </Play>
          <Play controls={controls} move={{ type: 'defend', dice: 2 }} letter="d" primary>
            2 dice
          </Play>
          <Play controls={controls} move={{ type: 'defend', dice: 2, always: true }}>
            Always the most
          </Play>
        </>
      );
    case 'occupy':
      return <March controls={controls} verb="Move in" />;
    case 'fortify':
      return (
        <>
          <March controls={controls} verb="Move" />
          <Play controls={controls} move={{ type: 'end-turn' }} letter="e">
            End turn
          </Play>
        </>
      );
  }
}

function Attack({ controls }: Props): VNode {
  const { view } = controls.shown.value;
  const selection = controls.selection.value;
  const isHinted = controls.hinted.value?.move.type === 'attack';
  const [once, allOut] = [false, true].map((whole) => selectedAttack(view, selection, whole));
  return (
    <>
      {once?.type === 'attack' && allOut && (
        <>
          <Segments
            label="Dice"
            choices={DICE.slice(0, mostDice(view, once.from))}
            value={once.force === 'all-out' ? 3 : once.force}
            onChange={(dice) => controls.select({ dice })}
          />
          <Play controls={controls} move={once} letter="d" primary={!isHinted}>
            Roll
          </Play>
          <Play controls={controls} move={allOut} letter="a" primary={isHinted}>
            All out
          </Play>
        </>
      )}
      <Play controls={controls} move={{ type: 'end-attacks' }} letter="e">
        End attacks
      </Play>
    </>
  );
}

function March({ controls, verb }: Props & { readonly verb: string }): VNode | null {
  const march = selectedMarch(controls.shown.value.view, controls.selection.value);
  if (march === null) return null;
  const { move, armies, min, max } = march;
  const step = (by: number, label: string, icon: VNode): VNode => (
    <button
      type="button"
      class="button step"
      aria-label={label}
      aria-disabled={armies + by < min || armies + by > max}
      onClick={() => controls.select({ count: armies + by })}
    >
      {icon}
    </button>
  );
  return (
    <>
      {step(-1, 'Fewer armies', <Minus size={18} />)}
      <input
        type="range"
        aria-label="Armies to move"
        {...{ min, max }}
        value={armies}
        onInput={(event) => controls.select({ count: event.currentTarget.valueAsNumber })}
      />
      {step(1, 'More armies', <Plus size={18} />)}
      <Play controls={controls} move={move} letter="m" primary>
        {verb} {armies.toLocaleString('en-GB')}
      </Play>
    </>
  );
}

interface PlayProps extends Props {
  readonly move: Move;
  readonly primary?: boolean;
  /** Its key, which saves a long way by Tab from the map. */
  readonly letter?: string;
  readonly children: ComponentChildren;
}

function Play({ controls, move, primary, letter, children }: PlayProps): VNode {
  const play = (): void => controls.play(move);
  useLetterKeys(letter ? { [letter]: play } : {});
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      aria-keyshortcuts={letter?.toUpperCase()}
      onClick={play}
    >
      {children}
    </button>
  );
}
