import blitzUrl from '../../../../assets/art/connect4/blitz.svg';
import bombUrl from '../../../../assets/art/connect4/bomb.svg';
import redUrl from '../../../../assets/art/connect4/red.svg';
import yellowUrl from '../../../../assets/art/connect4/yellow.svg';
import { isBomb } from '../../../logic/games/connect4/board';
import type { Colour, Piece } from '../../../logic/games/connect4/types';
import { loadFonts, SANS } from '../../stage/palette';
import { loadImage, type Drawing } from '../../stage/texture-baker';

export const COUNTER_COLOURS: Readonly<Record<Colour, string>> = { red: '#e04b3a', yellow: '#f5c63f' };

const DIAMETER = 82;
// Room around a piece for its shadow, and for the bomb's wick.
const SIDE = DIAMETER * 1.4;

/** The drawings of everything that can be played. */
export interface PieceArt {
  piece(piece: Piece): Drawing;
  readonly blitz: Drawing;
}

export async function loadPieceArt(): Promise<PieceArt> {
  const [[red, yellow, bomb, blitz]] = await Promise.all([
    Promise.all([redUrl, yellowUrl, bombUrl, blitzUrl].map(loadImage)),
    loadFonts(),
  ]);
  const counters = { red: disc('red', red), yellow: disc('yellow', yellow) };
  return {
    piece: (piece) => (isBomb(piece) ? numbered(disc('bomb', bomb, SIDE), piece.fuse) : counters[piece]),
    blitz: disc('blitz', blitz),
  };
}

function disc(name: string, image: HTMLImageElement, size = DIAMETER): Drawing {
  return {
    name,
    width: SIDE,
    height: SIDE,
    paint(pen, density) {
      pen.save();
      pen.shadowColor = 'rgb(0 0 0 / 45%)';
      pen.shadowBlur = 7 * density;
      pen.shadowOffsetX = 2 * density;
      pen.shadowOffsetY = 4 * density;
      pen.beginPath();
      pen.arc(SIDE / 2, SIDE / 2, DIAMETER / 2 - 2, 0, 2 * Math.PI);
      pen.fill();
      pen.restore();
      pen.drawImage(image, (SIDE - size) / 2, (SIDE - size) / 2, size, size);
    },
  };
}

function numbered(bomb: Drawing, fuse: number): Drawing {
  return {
    ...bomb,
    name: `bomb-${fuse}`,
    paint(pen, density) {
      bomb.paint(pen, density);
      pen.font = `900 48px ${SANS}`;
      pen.textAlign = 'center';
      pen.fillStyle = fuse > 1 ? '#ffd95e' : '#ff9a6b';
      pen.fillText(String(fuse), SIDE / 2, SIDE / 2 + 17);
    },
  };
}
