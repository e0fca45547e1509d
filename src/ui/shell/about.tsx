import type { ComponentChildren, VNode } from 'preact';
import { rich } from './rich-text';

const LINKS = {
  source: (text: ComponentChildren): VNode => (
    <a href="parlour-source.tgz" download>
      {text}
    </a>
  ),
  stockfish: outsideLink('https://github.com/official-stockfish/Stockfish'),
  port: outsideLink('https://github.com/nmrugg/stockfish.js'),
  licence: outsideLink('https://creativecommons.org/licenses/by-sa/3.0/'),
};

/** Whose work Parlour is, with the links that its licences ask for. */
export function About(): VNode {
  return (
    <p class="muted">
      {rich(
        'Parlour is free software under the GNU GPL, version 3 or later, with no warranty. Here is <source>Parlour’s source</source>. Chess is played by <stockfish>Stockfish</stockfish>, under the GPL too, as built from <port>Stockfish.js’s source</port>. The chess pieces are by Cburnett and Rfc1394, as modified for cm-chessboard, under <licence>CC BY-SA 3.0</licence>.',
        {},
        LINKS,
      )}
    </p>
  );
}

function outsideLink(href: string): (text: ComponentChildren) => VNode {
  return (text) => (
    <a href={href} target="_blank" rel="noreferrer">
      {text}
    </a>
  );
}
