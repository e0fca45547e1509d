import type { Color, Role } from 'chessops/types';
import { ALIASES } from '../../match/players';
import { msg, type Message } from '../../text/message';

/** Each side, as the subject of a sentence or as a label. */
export const SIDE_NAMES: Readonly<Record<Color, Message>> = { white: ALIASES.white, black: ALIASES.black };

/** Each colour, inside a sentence. */
export const COLOUR_NAMES: Readonly<Record<Color, Message>> = {
  white: msg('white', undefined, 'chess'),
  black: msg('black', undefined, 'chess'),
};

/** Each piece, inside a sentence. */
export const PIECE_NAMES: Readonly<Record<Role, Message>> = {
  pawn: msg('pawn'),
  knight: msg('knight'),
  bishop: msg('bishop'),
  rook: msg('rook'),
  queen: msg('queen'),
  king: msg('king'),
};

/** Each piece, as a label. */
export const PIECE_TITLES: Readonly<Record<Role, Message>> = {
  pawn: msg('Pawn'),
  knight: msg('Knight'),
  bishop: msg('Bishop'),
  rook: msg('Rook'),
  queen: msg('Queen'),
  king: msg('King'),
};
