import { answerTo } from '../../../logic/games/mastermind/codes';
import type { Painter } from '../../menu/picture';
import { loadFonts } from '../../stage/palette';
import { popIn } from './animations';
import { Board } from './board';
import { layOutPicture } from './layout';

const FIRST = '0123';
const SECOND = '1045';
const SECRET = '1403';

/** The menu's picture: three guesses, the last of which is right. */
export async function loadPicture(): Promise<Painter> {
  await loadFonts();
  return (scene, box, ratio) => {
    const board = new Board(scene, layOutPicture(box, SECRET.length, 3), ratio);
    const rows = [FIRST, SECOND].map((guess) => Object.assign(answerTo(guess, SECRET), { guess }));
    board.draw({ rows, asked: null, secret: null, phase: 'guess' });
    const last = [...board.lay(SECRET, board.layout.rows[2]), ...board.answer(answerTo(SECRET, SECRET), 2)];
    return { play: (motion) => popIn(motion, last, 130, 0), destroy: () => board.destroy() };
  };
}
