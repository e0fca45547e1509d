import { BookOpen, CloudCheck, History, Settings, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { goTo } from '../../platform/navigation';
import { offlineReady } from '../../platform/update';
import { Header, HeaderButton } from './header';
import { InstallButton } from './install-button';
import './menu.css';

export interface MenuCard {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  /** The colour behind the picture. */
  readonly tint: string;
  /** The caption of the game in progress, if there is one. */
  readonly progress: string | null;
  readonly showRules: () => void;
}

interface MenuProps {
  readonly cards: readonly MenuCard[];
  readonly welcome: VNode;
  /** The stage, which is laid over the cards to paint their pictures. */
  readonly children: ComponentChildren;
}

/** The id of the element that a game's picture is painted over. */
export function pictureId(game: string): string {
  return `picture-${game}`;
}

export function Menu({ cards, welcome, children }: MenuProps): VNode {
  return (
    <>
      <Header>
        <InstallButton />
        <HeaderButton icon={Trophy} label="High scores" onClick={() => goTo('scores')} />
        <HeaderButton icon={History} label="History" onClick={() => goTo('history')} />
        <HeaderButton icon={Settings} label="Settings" onClick={() => goTo('settings')} />
      </Header>
      <main class="page menu">
        {welcome}
        <div class="shelf">
          {cards.map((card) => (
            <Card key={card.id} {...card} />
          ))}
          {children}
        </div>
        <p class="offline">
          {offlineReady.value && (
            <>
              <CloudCheck size={18} /> Ready to play offline
            </>
          )}
        </p>
      </main>
    </>
  );
}

function Card({ id, title, blurb, tint, progress, showRules }: MenuCard): VNode {
  const verb = progress === null ? 'Play' : 'Continue';
  return (
    <article class="card game-card">
      <div id={pictureId(id)} class="picture" style={{ backgroundColor: tint }} />
      <div class="about">
        <div>
          <h2>{title}</h2>
          <p class="muted">{progress ?? blurb}</p>
        </div>
        <button type="button" class="button" aria-label={`Rules of ${title}`} onClick={showRules}>
          <BookOpen size={20} />
        </button>
        <a class="button primary" href={`#/${id}`} aria-label={`${verb} ${title}`}>
          {verb}
        </a>
      </div>
    </article>
  );
}
