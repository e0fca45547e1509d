const MOST_AT_ONCE = 100;

/** Whether a map of so many territories is too large to be put on the screen in one go. No built-in map is. */
export function isLarge(territories: number): boolean {
  return territories > MOST_AT_ONCE;
}
