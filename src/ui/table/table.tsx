import type { ComponentChildren, VNode } from 'preact';
import './table.css';

interface TableProps {
  readonly board: ComponentChildren;
  /** The board's width over its height. */
  readonly aspect: number;
  /** A preview gives most of a narrow screen to the cards. */
  readonly preview?: boolean;
  readonly children: ComponentChildren;
}

/** A board, with its cards beside it or below it. The cards never change the board's size. */
export function Table({ board, aspect, preview = false, children }: TableProps): VNode {
  return (
    <main class={preview ? 'table preview' : 'table'} style={{ '--aspect': aspect }}>
      <div class="board">{board}</div>
      <div class="cards">{children}</div>
    </main>
  );
}
