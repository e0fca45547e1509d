import type { Clock } from '../../host/timekeeper';
import { LIMITS } from '../limits';
import type { Screen } from './world';

/** Which devices are at a table, and how long the others have been gone. */
export class Presence {
  readonly screens = new Set<Screen>();
  private readonly leftAt = new Map<string, number>();
  private readonly openedAt: number;

  constructor(private readonly clock: Clock) {
    this.openedAt = clock.now();
  }

  get holders(): Set<string> {
    return new Set(Array.from(this.screens, ({ holder }) => holder));
  }

  screensOf(holder: string | null | undefined): Screen[] {
    return [...this.screens].filter((screen) => screen.holder === holder);
  }

  /** Only a player's leaving is remembered. */
  leave(screen: Screen, isPlayer: boolean): void {
    this.screens.delete(screen);
    if (isPlayer) this.leftAt.set(screen.holder, this.clock.now());
  }

  /** In milliseconds; null while it is connected. Time for which the table was not open does not count. */
  awayFor(holder: string | null | undefined): number | null {
    if (this.screensOf(holder).length > 0) return null;
    return this.clock.now() - (this.leftAt.get(holder ?? '') ?? this.openedAt);
  }

  lagOf(holder: string | null | undefined): number {
    return Math.min(Math.max(0, ...this.screensOf(holder).map(({ lag }) => lag)), LIMITS.lagMs);
  }
}
