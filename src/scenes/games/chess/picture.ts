import { parseBoardFen } from 'chessops/fen';
import type { Painter } from '../../menu/picture';
import { loadPieceArt } from './art';
import { Board } from './board';
import { centreOf, layOut } from './layout';

const CORNER = { files: 6, ranks: 4 };
const PIECES = parseBoardFen('8/8/8/8/3rk3/3ppp2/2N5/Q3B3').unwrap();
const LEAP = { from: 16, to: 10 };

/** The menu's picture: the corner of a board, on which a knight jumps. */
export async function loadPicture(): Promise<Painter> {
  const art = await loadPieceArt();
  return (scene, box, ratio) => {
    const board = new Board(scene, layOut(box, ratio, 'white', CORNER), ratio, art);
    board.set(PIECES);
    board.wash([LEAP.from, LEAP.to], 0xe6d23c, 0.5);
    return {
      async play(motion) {
        const [from, to] = [LEAP.from, LEAP.to].map((square) => centreOf(board.layout, square));
        const targets = board.lift(LEAP.to)?.setPosition(from.x, from.y);
        await motion.tween({ targets, ...to, duration: 420, delay: 450, ease: 'Cubic.easeInOut' });
      },
      destroy: () => board.destroy(),
    };
  };
}
