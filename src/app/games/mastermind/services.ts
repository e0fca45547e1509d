import * as v from 'valibot';
import { draftText } from '../../../logic/games/mastermind/commentary';
import type { Draft } from '../../../logic/games/mastermind/controls';
import type { Mastermind, View } from '../../../logic/games/mastermind/types';
import { parsedOrNull, wholeNumber } from '../../../logic/schema';
import { LazyWorker } from '../../../platform/lazy-worker';
import { noteDailyAttempt } from '../../../platform/players/daily-attempts';
import { playSound } from '../../../platform/sound';
import { localNote } from '../../../platform/storage/local-notes';
import { noteName } from '../../../platform/storage/saves';
import type { Layout } from '../../../scenes/games/mastermind/layout';
import type { MastermindScene } from '../../../scenes/games/mastermind/scene';
import { announce } from '../../../ui/shell/announcer';
import type { LoadScene, Services, StoredAs } from '../../shared/description';
import { oneMoveAfter } from '../../shared/play/sitting';
import type { MastermindWorker } from './worker';

export function openWorker(): LazyWorker<MastermindWorker> {
  return new LazyWorker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}

// Long enough to read how many codes remain.
const BETWEEN_GUESSES_MS = 1500;

/** A secret that is kept in mind leaves a person no pegs to place. */
export const loadScene: LoadScene<Mastermind, MastermindScene, Layout> = async (view, listener) => {
  const { MastermindScene } = await import('../../../scenes/games/mastermind/scene');
  return new MastermindScene(view, view.source === 'in-mind' ? { ...listener, intend: undefined } : listener);
};

export interface MastermindServices extends Services<Mastermind> {
  /** How many codes fit the answers so far. */
  count(view: View): Promise<number>;
}

export function openServices({ id, game, owner }: StoredAs): MastermindServices {
  const worker = openWorker();
  // The half-made row and the notes are not moves, so they are kept beside the save.
  const note = localNote(`draft:${noteName(game, owner)}`);
  return {
    bots: {
      move: (request) => worker.ask<unknown>((remote) => remote.move(request)),
      cancel: () => worker.cancel(),
    },
    wait: () => oneMoveAfter(BETWEEN_GUESSES_MS),
    hint: ({ view }) => worker.ask((remote) => remote.hint(view)),
    count: (view) => worker.ask((remote) => remote.count(view)),
    start(controller) {
      controller.select(readDraft(note.read(), id, controller.latest.peek().view) ?? {});
      return [];
    },
    responded({ frame, before, selection, move }) {
      if (!move && selection.pegs.some((peg, hole) => peg !== before.pegs[hole])) {
        playSound('place', 1.3);
        announce(draftText(selection.pegs), { isPassing: true });
      }
      // A secret that is being set is not kept, or it could come back as the first guess.
      if (frame.view.phase === 'guess') note.write({ ...selection, id: frame.id });
      if (move && frame.view.source === 'daily') noteDailyAttempt(frame.origin);
    },
    close: () => worker.close(),
  };
}

function readDraft(record: unknown, id: string, { pegs, colours }: View): Omit<Draft, 'tool'> | null {
  const colour = wholeNumber(0, colours - 1);
  const hole = wholeNumber(0, pegs - 1);
  const schema = v.object({
    id: v.literal(id),
    pegs: v.pipe(v.array(v.nullable(colour)), v.length(pegs)),
    cursor: hole,
    held: v.array(hole),
    crossed: v.array(colour),
  });
  return parsedOrNull(schema, record);
}
