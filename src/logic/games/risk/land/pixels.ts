/** A picture, as a canvas gives it. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and opacity, row by row. */
  readonly data: ArrayLike<number>;
  /** How many of the original's pixels lie along the side of each of these. */
  readonly shrink: number;
}
