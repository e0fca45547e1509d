import { Bomb, ChessKnight, PersonStanding, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Arm } from '../../../logic/games/risk/cards';
import { msg, type Message } from '../../../logic/text/message';
import { t } from '../../../platform/language';
import './card-face.css';

const ICONS = { infantry: PersonStanding, cavalry: ChessKnight, artillery: Bomb, wild: Sparkles };
const TITLES = {
  infantry: msg('Infantry'),
  cavalry: msg('Cavalry'),
  artillery: msg('Artillery'),
  wild: msg('Wild'),
};

interface CardFaceProps {
  readonly arm: Arm;
  readonly territory?: Message;
  /** Whether the holder owns the pictured territory. */
  readonly owned?: boolean;
}

export function CardFace({ arm, territory, owned }: CardFaceProps): VNode {
  const Icon = ICONS[arm];
  return (
    <span class={`card-face ${arm}`}>
      <Icon size={28} />
      <b>{t(TITLES[arm])}</b> <span>{territory && t(territory)}</span> {owned && <i>{t('yours')}</i>}
    </span>
  );
}
