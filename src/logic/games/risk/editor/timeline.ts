/** A document with its own undo. */
export interface Timeline<T> {
  readonly past: readonly T[];
  readonly present: T;
  readonly future: readonly T[];
  /** Names the run of changes, such as the letters of one name, that the latest step holds. */
  readonly run: string | null;
}

/** A timeline with nothing to undo. */
export function timelineOf<T>(present: T): Timeline<T> {
  return { past: [], present, future: [], run: null };
}

/** The timeline as it was before a run began. Each change of a run replaces the last, so they undo as one. */
export function before<T>(timeline: Timeline<T>, run: string | null): Timeline<T> {
  return run !== null && run === timeline.run ? { ...undone(timeline), future: [] } : timeline;
}

/** Adds a step. */
export function advanced<T>({ past, present }: Timeline<T>, next: T, run: string | null): Timeline<T> {
  return { past: [...past, present], present: next, future: [], run };
}

/** One step back, if there is one. */
export function undone<T>(timeline: Timeline<T>): Timeline<T> {
  const { past, present, future } = timeline;
  if (past.length === 0) return timeline;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future], run: null };
}

/** One step forward again, if there is one. */
export function redone<T>(timeline: Timeline<T>): Timeline<T> {
  const { past, present, future } = timeline;
  if (future.length === 0) return timeline;
  return { past: [...past, present], present: future[0], future: future.slice(1), run: null };
}
