import type Phaser from 'phaser';
import { COLOURS, landingCell } from '../../../logic/games/connect4/board';
import { FUSE } from '../../../logic/games/connect4/bombs';
import type { Selection } from '../../../logic/games/connect4/controls';
import type { Move, State } from '../../../logic/games/connect4/types';
import { PALETTE } from '../../stage/palette';
import type { Drawing } from '../../stage/texture-baker';
import { HOVER_Y } from './layout';
import { patch, ring } from './mark-art';
import { blastMark } from './marks';
import type { Rack } from './rack';

/** The move that the player has lined up, and what the coach suggests. */
export interface Aim {
  readonly selection: Selection;
  readonly hint: Move | null;
  /** In a review, the position in which the hinted move could have been played. */
  readonly before?: State;
}

const AIM_STYLE = { fill: 'rgb(255 255 255 / 11%)' };
const BLITZ_STYLE = { fill: 'rgb(170 220 255 / 26%)', dashes: '#d8f1ff' };
const HINT_STYLE = { fill: 'rgb(255 244 205 / 22%)' };

/** The piece held above the rack, and the preview of where it would go. */
export class Cursor {
  private readonly layer: Phaser.GameObjects.Container;

  constructor(private readonly rack: Rack) {
    this.layer = rack.baker.scene.make.container({}, false);
    rack.body.add(this.layer);
  }

  hide(): void {
    this.layer.removeAll(true);
  }

  show(view: State, { selection, hint, before: state = view }: Aim): void {
    const { rack, layer } = this;
    const { column, aiming, armed } = selection;
    const held =
      armed === 'blitz' ? rack.art.blitz : rack.art.piece(armed ? { fuse: FUSE } : COLOURS[state.turn]);
    this.hide();
    if (hint) this.showHint(state, hint);
    if (aiming) this.preview(state, selection, held);
    rack.show(layer, held, { x: rack.centre({ column, row: 0 }).x, y: HOVER_Y });
  }

  private preview(state: State, { column, armed }: Selection, held: Drawing): void {
    const { rack, layer } = this;
    const landing = landingCell(state, column);
    this.lightColumn(column, armed === 'blitz' ? BLITZ_STYLE : AIM_STYLE);
    if (armed === 'blitz' || landing === null) return;
    if (armed === 'bomb') layer.add(blastMark(rack, landing).setAlpha(0.75));
    rack.show(layer, held, rack.centre(landing)).setAlpha(0.35);
  }

  private showHint(state: State, { kind, column }: Move): void {
    const landing = landingCell(state, column);
    this.lightColumn(column, HINT_STYLE);
    if (kind !== 'blitz' && landing)
      this.rack.show(this.layer, ring(PALETTE.brass, 42, 7), this.rack.centre(landing));
  }

  private lightColumn(column: number, style: Parameters<typeof patch>[2]): void {
    const { height } = this.rack.shape;
    this.rack.show(this.layer, patch(1, height, style), this.rack.centre({ column, row: (height - 1) / 2 }));
  }
}
