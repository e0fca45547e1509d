import { useSignal } from '@preact/signals';
import { WalletCards } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Frame } from '../../logic/match/presenter';
import { soleHuman } from '../../logic/match/save';
import { nameOf } from '../../logic/risk/board';
import {
  armOf,
  bestSet,
  bonusSites,
  isSet,
  nextSetValue,
  PICTURE_BONUS,
  tradeStanding,
  WILD,
} from '../../logic/risk/cards';
import { troops } from '../../logic/risk/narration';
import type { Card, Move, Risk, View } from '../../logic/risk/types';
import { showDialog } from '../dialogs';
import { Choice } from '../fields';
import { useInView } from '../in-view';
import { CardFace } from './card-face';
import type { RiskControls } from './controls';

/** Present only while the human whose turn it is may trade, or must. */
export function CardExchange({ controls }: { readonly controls: RiskControls }): VNode | null {
  const frame = controls.shown.value;
  const { view } = frame;
  const standing = standingOf(view);
  const card = useInView(standing);
  if (standing === null) return null;
  return (
    <section ref={card} class="card stack exchange" aria-label="Card exchange">
      <h2 class="eyebrow">{standing === 'due' ? 'You must trade a set' : 'You may trade a set'}</h2>
      <Covered key={view.turn} frame={frame}>
        <Trade key={view.hand.join()} view={view} play={(move) => controls.play(move)} />
      </Covered>
    </section>
  );
}

/** Lets a human look at their hand at any time, and trade from it when they may. */
export function HandButton({ controls }: { readonly controls: RiskControls }): VNode | null {
  const frame = controls.shown.value;
  const { view } = frame;
  const show = async (): Promise<void> => {
    const trade = await showDialog<Move>('Your cards', (answer) => (
      <>
        <Covered frame={frame}>
          {view.hand.length === 0 && <p>None yet. A turn with a conquest earns one.</p>}
          {standingOf(view) ? (
            <Trade view={view} play={answer} />
          ) : (
            <div class="hand">{view.hand.map((card) => faceOf(view, card))}</div>
          )}
        </Covered>
        <p class="muted">
          The next set is worth {troops(nextSetValue(view))}. Sets are traded as you reinforce.
        </p>
      </>
    ));
    if (trade) controls.play(trade);
  };
  if (view.seat === null) return null;
  return (
    <button type="button" class="button" onClick={() => void show()}>
      <WalletCards size={18} /> Cards · {view.hand.length}
    </button>
  );
}

function Covered({
  frame: { view, save },
  children,
}: {
  readonly frame: Frame<Risk>;
  readonly children: ComponentChildren;
}): VNode {
  const isShown = useSignal(soleHuman(save.seats) !== null || view.hand.length === 0);
  if (isShown.value) return <>{children}</>;
  return (
    <>
      <p>These are for {save.seats[view.seat ?? view.turn].name} alone. Everyone else, look away.</p>
      <button type="button" class="button primary" onClick={() => (isShown.value = true)}>
        Show my cards
      </button>
    </>
  );
}

function Trade({ view, play }: { readonly view: View; readonly play: (move: Move) => void }): VNode {
  const chosen = useSignal(bestSet(view, view.hand));
  const wantedSite = useSignal(-1);
  const cards = chosen.value.map((place) => view.hand[place]);
  const sites = isSet(cards) ? bonusSites(view, cards) : [];
  const bonusAt = sites.includes(wantedSite.value) ? wantedSite.value : sites.at(0);
  const toggle = (place: number): void => {
    const others = chosen.value.filter((other) => other !== place);
    chosen.value = others.length < chosen.value.length ? others : [...others.slice(-2), place];
  };
  return (
    <>
      <button
        type="button"
        class="button primary"
        aria-disabled={!isSet(cards)}
        onClick={() =>
          play({ type: 'trade', cards: chosen.value, ...(bonusAt === undefined ? {} : { bonusAt }) })
        }
      >
        Trade for {troops(nextSetValue(view))}
      </button>
      <div class="hand">
        {view.hand.map((card, place) => (
          <button
            key={place}
            type="button"
            aria-pressed={chosen.value.includes(place)}
            onClick={() => toggle(place)}
          >
            {faceOf(view, card)}
          </button>
        ))}
      </div>
      {bonusAt !== undefined && (
        <Choice
          label={`${PICTURE_BONUS} extra armies on`}
          choices={sites.map((site) => [site, nameOf(view, site)] as const)}
          value={bonusAt}
          onChange={(site) => (wantedSite.value = site)}
        />
      )}
    </>
  );
}

function standingOf(view: View): ReturnType<typeof tradeStanding> {
  return view.seat === view.turn && view.roles[view.turn] === 'human' ? tradeStanding(view, view.hand) : null;
}

function faceOf(view: View, card: Card): VNode {
  return card === WILD ? (
    <CardFace arm="wild" />
  ) : (
    <CardFace arm={armOf(card)} territory={nameOf(view, card)} owned={view.owners[card] === view.seat} />
  );
}
