import { Bomb, ChessKnight, PersonStanding, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Arm } from '../../../logic/games/risk/cards';
import { capitalised } from '../../../logic/text/words';
import './card-face.css';

const ICONS = { infantry: PersonStanding, cavalry: ChessKnight, artillery: Bomb, wild: Sparkles };

interface CardFaceProps {
  readonly arm: Arm;
  readonly territory?: string;
  /** Whether the holder owns the pictured territory. */
  readonly owned?: boolean;
}

export function CardFace({ arm, territory, owned }: CardFaceProps): VNode {
  const Icon = ICONS[arm];
  return (
    <span class={`card-face ${arm}`}>
      <Icon size={28} />
      <b>{capitalised(arm)}</b> <span>{territory}</span> {owned && <i>yours</i>}
    </span>
  );
}
