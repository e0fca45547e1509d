import type { Piece } from 'chessops/types';

const FILES = import.meta.glob<string>('../../../../assets/art/chess/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

/** The address of a piece's picture, for the board and the panel alike. */
export function pieceUrl({ color, role }: Piece): string {
  return FILES[`../../../../assets/art/chess/${color[0]}${role === 'knight' ? 'n' : role[0]}.svg`];
}
