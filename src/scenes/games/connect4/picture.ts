import { piecesOn } from '../../../logic/games/connect4/board';
import type { Board } from '../../../logic/games/connect4/types';
import type { Painter } from '../../menu/picture';
import { dropPiece } from './falling';
import { layOut, RIM } from './layout';
import { blastMark } from './marks';
import { loadPieceArt } from './piece-art';
import { Rack } from './rack';

const BOMB = { column: 3, row: 1 };

const BOARD: Board = {
  width: 6,
  height: 4,
  line: 4,
  columns: [
    ['red'],
    ['yellow', 'red'],
    ['red', 'yellow', 'yellow'],
    ['red', { fuse: 2 }, 'yellow', 'red'],
    ['yellow', 'red'],
    ['yellow'],
  ],
};

/** The menu's picture: a small rack that fills, row by row. */
export async function loadPicture(): Promise<Painter> {
  const art = await loadPieceArt();
  return (scene, box, ratio) => {
    const rack = new Rack(scene, art, BOARD, layOut(BOARD, box, ratio, RIM + 14), { ratio, numbered: false });
    rack.draw(BOARD);
    rack.decals.add(blastMark(rack, BOMB));
    return {
      async play(motion) {
        rack.draw({ ...BOARD, columns: [] });
        const pieces = piecesOn(BOARD).toSorted((a, b) => a.row - b.row);
        await Promise.all(
          pieces.map(async (placed, index) => {
            await motion.wait(1 + index * 75);
            await dropPiece(rack, motion, placed);
          }),
        );
      },
      destroy: () => rack.destroy(),
    };
  };
}
