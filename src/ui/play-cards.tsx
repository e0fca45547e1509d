import { ChartLine, Lightbulb, Redo2, Undo2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { seatTitle } from '../logic/match/address';
import { canRedo, canUndo } from '../logic/match/match';
import { matchScore, type Save } from '../logic/match/save';
import { wouldHalve } from '../logic/players/points';
import { counted } from '../logic/text/words';
import { goToMenu } from '../platform/navigation';
import { useLetterKeys, useUndoKeys } from './game-keys';
import './play-cards.css';

/** Why a move was refused. Each refusal is a new object, so that the same words shake again. */
export interface Rebuff {
  readonly text: string;
}

interface TurnLineProps {
  readonly icon: ComponentChildren;
  readonly headline: string;
  readonly detail: string;
  readonly rebuff: Rebuff | null;
}

/** Who does what now. */
export function TurnLine({ icon, headline, detail, rebuff }: TurnLineProps): VNode {
  return (
    <div class="turn">
      {icon}
      <div role="status">
        <h2>{headline}</h2>{' '}
        <p key={rebuff} class={rebuff ? 'fault shake' : 'muted'}>
          {rebuff?.text ?? detail}
        </p>
      </div>
    </div>
  );
}

export function TurnCard({
  children,
  ...line
}: TurnLineProps & { readonly children: ComponentChildren }): VNode {
  return (
    <section class="card turn-card stack">
      <TurnLine {...line} />
      {children}
    </section>
  );
}

interface EndButtonsProps extends Record<'rematch' | 'review' | 'newGame', () => void> {
  /** What a rematch is called, in a game with no opponent. */
  readonly again?: string;
}

export function EndButtons({ rematch, newGame, review, again = 'Rematch' }: EndButtonsProps): VNode {
  return (
    <div class="end-buttons">
      <button type="button" class="button primary" onClick={rematch}>
        {again}
      </button>
      <ReviewButton review={review} />
      <button type="button" class="button" onClick={newGame}>
        New game
      </button>
      <button type="button" class="button" aria-label="Back to the menu" onClick={goToMenu}>
        Menu
      </button>
    </div>
  );
}

export function ReviewButton({ review }: { readonly review: () => void }): VNode {
  return (
    <button type="button" class="button" onClick={review}>
      <ChartLine size={18} /> Review
    </button>
  );
}

interface HelpButtonsProps extends Record<'undo' | 'redo' | 'hint', () => void> {
  readonly save: Save;
  /** The keys for the three, where a game needs the usual letters for itself. */
  readonly keys?: string;
  /** False for a game that earns no points anyway. */
  readonly isScored?: boolean;
}

// These stay focusable when they cannot be used, so that the keyboard's place is never lost.
export function HelpButtons({
  save,
  undo,
  redo,
  hint,
  keys = 'urh',
  isScored = true,
}: HelpButtonsProps): VNode {
  useLetterKeys({ y: redo, '?': hint, [keys[0]]: undo, [keys[1]]: redo, [keys[2]]: hint });
  useUndoKeys(undo, redo);
  return (
    <div class="row">
      <button type="button" class="button" aria-disabled={!canUndo(save)} onClick={undo}>
        <Undo2 size={18} /> Undo
      </button>
      <button type="button" class="button" aria-disabled={!canRedo(save)} onClick={redo}>
        <Redo2 size={18} /> Redo
      </button>
      <button type="button" class="button" aria-disabled={save.outcome !== null} onClick={hint}>
        <Lightbulb size={18} /> Hint
      </button>
      {isScored && wouldHalve(save) && <p class="help-price">Undo or Hint halves this game’s points.</p>}
    </div>
  );
}

interface CoachCardProps {
  /** What the player asked for. It is scrolled into view. */
  readonly advice: string | null;
  /** What the coach has noticed unasked. */
  readonly remark?: string | null;
  /** Fills the card when there is nothing to say. A small screen hides the card instead. */
  readonly invitation?: string;
  /** A button that acts on the advice. */
  readonly children?: ComponentChildren;
}

export function CoachCard({ advice, remark = null, invitation, children }: CoachCardProps): VNode | null {
  const card = useRef<HTMLElement>(null);
  const text = advice ?? remark;
  useLayoutEffect(() => {
    if (advice === null) return undefined;
    const cards = card.current?.closest('.cards, .views');
    card.current?.scrollIntoView({ block: 'nearest' });
    return () => cards?.scrollTo(0, 0);
  }, [advice]);
  if (text === null && invitation === undefined) return null;
  return (
    <section ref={card} class={text === null ? 'card coach-card idle' : 'card coach-card'} aria-label="Coach">
      <h2 class="eyebrow">Coach</h2>
      <p>{text ?? invitation}</p>
      {children}
    </section>
  );
}

interface MatchCardProps {
  readonly save: Save;
  /** What to show for each seat, beside its name and its wins. */
  readonly players: readonly { readonly icon: ComponentChildren; readonly note: string }[];
}

export function MatchCard({ save, players }: MatchCardProps): VNode {
  const { wins, draws } = matchScore(save);
  return (
    <section class="card match-card" aria-label="Match">
      <h2 class="eyebrow">Match{draws > 0 && ` · ${counted(draws, 'draw')}`}</h2>
      <ul>
        {save.seats.map((player, seat) => (
          <li key={seat}>
            {players[seat].icon}
            <div>
              <strong>{seatTitle(player)}</strong> <p class="muted">{players[seat].note}</p>
            </div>{' '}
            <span class="wins">
              {wins[seat]}
              <span class="unseen"> won</span>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
