import { useSignal } from '@preact/signals';
import {
  Hand,
  Handshake,
  Hourglass,
  Laugh,
  SmilePlus,
  Sparkles,
  ThumbsUp,
  type LucideIcon,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playerName } from '../../logic/match/players';
import type { TableClient } from '../../logic/online/client/table-client';
import { LIMITS } from '../../logic/online/limits';
import { REACTIONS, type Reaction } from '../../logic/online/wire';
import { msg, type Message } from '../../logic/text/message';
import { sleep } from '../../platform/clock';
import { t } from '../../platform/language';
import { playSound } from '../../platform/sound';
import { IconButton } from '../forms/icon-button';
import { announce } from '../shell/announcer';
import { showActions } from '../table/game-header';

const LOOKS: Readonly<Record<Reaction, { readonly icon: LucideIcon; readonly label: Message }>> = {
  hello: { icon: Hand, label: msg('Hello!') },
  'good-move': { icon: ThumbsUp, label: msg('Good move!') },
  oops: { icon: Laugh, label: msg('Oops!') },
  wow: { icon: Sparkles, label: msg('Wow!') },
  thinking: { icon: Hourglass, label: msg('Let me think…') },
  'good-game': { icon: Handshake, label: msg('Good game!') },
};

const SHOWN_MS = 3000;

/** Sends one of the fixed reactions. There is no chat, since children play. */
export function ReactButton({ client }: { readonly client: TableClient }): VNode {
  const isResting = useSignal(false);
  const send = async (reaction: Reaction): Promise<void> => {
    client.tell({ type: 'react', reaction });
    isResting.value = true;
    await sleep(LIMITS.betweenReactionsMs);
    isResting.value = false;
  };
  const choices = REACTIONS.map((reaction) => ({ ...LOOKS[reaction], act: () => void send(reaction) }));
  return (
    <IconButton
      icon={SmilePlus}
      label={t('React')}
      isIdle={isResting.value}
      onClick={() => void (isResting.value || showActions(msg('Tell the table'), choices))}
    />
  );
}

/** Shows each reaction for a moment, over the page, and takes no taps. */
export function Reactions({ client }: { readonly client: TableClient }): VNode {
  const shown = useSignal<readonly { readonly text: Message; readonly icon: LucideIcon }[]>([]);
  useEffect(
    () =>
      client.listen((news) => {
        const player = news.type === 'reaction' && client.info?.seats[news.seat];
        if (!player) return;
        const { icon, label } = LOOKS[news.reaction];
        const said = { icon, text: msg('{name}: {reaction}', { name: playerName(player), reaction: label }) };
        shown.value = [...shown.peek(), said];
        announce(said.text);
        playSound('tick', 1.6);
        void sleep(SHOWN_MS).then(() => (shown.value = shown.peek().filter((other) => other !== said)));
      }),
    [client],
  );
  return (
    <div class="reactions" aria-hidden="true">
      {shown.value.map((said) => (
        <p key={said}>
          <said.icon size={22} /> {t(said.text)}
        </p>
      ))}
    </div>
  );
}
