import type { ComponentChildren, VNode } from 'preact';

/** Whose work Parlour is, with the links that its licences ask for. */
export function About(): VNode {
  return (
    <p class="muted">
      Parlour is free software under the GNU GPL, version 3 or later, with no warranty. Here is{' '}
      <a href="parlour-source.tgz" download>
        Parlour’s source
      </a>
      . Chess is played by <Outside href="https://github.com/official-stockfish/Stockfish">Stockfish</Outside>
      , under the GPL too, as built from{' '}
      <Outside href="https://github.com/nmrugg/stockfish.js">Stockfish.js’s source</Outside>. The chess pieces
      are by Cburnett and Rfc1394, as modified for cm-chessboard, under{' '}
      <Outside href="https://creativecommons.org/licenses/by-sa/3.0/">CC BY-SA 3.0</Outside>.
    </p>
  );
}

function Outside({ href, children }: { readonly href: string; readonly children: ComponentChildren }): VNode {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}
