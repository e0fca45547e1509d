import type { SeatedPlayer } from '../../host/protocol';
import { mySoleSeat } from '../../host/seats';
import { playerName, type Player } from '../../match/players';
import { listOf, msg, sentences, type Message } from '../../text/message';
import { BREAKER, MAKER } from './rules';
import type { Answer, Code, GameEvent, View } from './types';

/** What is said of a hole that has no peg. */
export const EMPTY_HOLE = msg('empty', undefined, 'hole');

/** An answer in words. */
export function answerText({ wellPlaced, misplaced }: Answer): Message {
  return msg('{wellPlaced} well placed, {misplaced} misplaced', { wellPlaced, misplaced });
}

/** A code with its digits apart, since a screen reader would read 0123 as a hundred and twenty-three. */
export function spelled(code: Code): string {
  return Array.from(code).join(' ');
}

/** The round and the tries left, or how the game ended. */
export function headline(view: View, seats: readonly SeatedPlayer[]): Message {
  const { outcome, rows, tries } = view;
  const rounds = rows.length;
  if (outcome?.reason === 'solved')
    return mySoleSeat(seats) === BREAKER
      ? msg('Solved in {rounds, plural, one {# round} other {# rounds}}!', { rounds })
      : msg('{name} solved it in {rounds, plural, one {# round} other {# rounds}}!', {
          name: playerName(seats[BREAKER]),
          rounds,
        });
  if (outcome) return outcome.reason === 'gave-up' ? msg('Not solved') : msg('Out of tries');
  if (view.phase === 'set')
    return mySoleSeat(seats) === MAKER
      ? msg('Set your secret')
      : msg('{name} sets the secret', { name: playerName(seats[MAKER]) });
  return msg('Round {round} · {left, plural, one {# try} other {# tries}} left', {
    round: rounds + 1,
    left: tries - rounds,
  });
}

/** The line under the headline. `remaining` is how many codes fit so far, where the computer is guessing. */
export function detail(view: View, seats: readonly SeatedPlayer[], remaining: number | null): Message {
  const { phase, pegs, repeats } = view;
  const breaker = seats[BREAKER];
  const last = view.rows.at(-1);
  if (view.outcome) return endingText(view, seats);
  const actor = seats[phase === 'guess' ? BREAKER : MAKER];
  if (!actor.isMine && (actor.kind === 'human' || phase === 'answer'))
    return waitingText(view, playerName(actor));
  if (phase === 'set')
    return sentences(
      repeats
        ? msg('Choose {pegs, plural, other {# pegs}}.', { pegs })
        : msg('Choose {pegs, plural, other {# different pegs}}.', { pegs }),
      breaker.kind === 'bot'
        ? msg('The computer will not look.')
        : breaker.isMine
          ? msg('{name}, look away!', { name: playerName(breaker) })
          : msg('{name} cannot see them.', { name: playerName(breaker) }),
    );
  const left =
    remaining !== null &&
    msg('{remaining, plural, one {# code remains.} other {# codes remain.}}', { remaining });
  const guess = view.asked ?? '';
  if (view.source === 'in-mind' && !last) {
    const highest = view.colours - 1;
    return sentences(
      repeats
        ? msg('Think of {pegs, plural, other {# digits}} from 0 to {highest}.', { pegs, highest })
        : msg('Think of {pegs, plural, other {# different digits}} from 0 to {highest}.', { pegs, highest }),
      phase === 'answer' && sentences(left, msg('How does {guess} compare?', { guess })),
    );
  }
  if (phase === 'answer')
    return sentences(left, msg('How does {guess} compare with your secret?', { guess }));
  if (breaker.kind === 'bot') return sentences(left, msg('The computer is thinking…'));
  if (last) return msg('{guess}: {answer}.', { guess: last.guess, answer: answerText(last) });
  return sentences(
    taskText(view, seats),
    repeats ? msg('They may repeat a colour.') : msg('They are all different.'),
  );
}

/** What happened, for someone who cannot see the board. */
export function narrate(events: readonly GameEvent[], seats: readonly Player[]): Message {
  return sentences(...events.map((event) => eventText(event, seats)));
}

/** The row that is being made, for someone who cannot see it. */
export function draftText(pegs: readonly (number | null)[]): Message {
  const holes = pegs.map((peg) => peg ?? EMPTY_HOLE);
  return msg('Your row: {pegs}.', { pegs: listOf(holes, 'commas') });
}

function waitingText({ phase, asked, rows }: View, name: Message): Message {
  const last = rows.at(-1);
  if (phase === 'set') return msg('Wait for {name} to choose.', { name });
  if (phase === 'answer') return msg('Waiting for the answer to {guess}.', { guess: asked ?? '' });
  return sentences(
    last && msg('{guess}: {answer}.', { guess: last.guess, answer: answerText(last) }),
    msg('{name} is guessing…', { name }),
  );
}

function endingText({ outcome, rows, tries, secret }: View, seats: readonly SeatedPlayer[]): Message {
  const left = tries - rows.length;
  return sentences(
    secret === null
      ? seats[MAKER].isMine && msg('Your secret is safe.')
      : msg('The secret was {secret}.', { secret }),
    outcome?.reason === 'gave-up'
      ? msg('Given up with {left, plural, one {# try} other {# tries}} left.', { left })
      : left > 0 && msg('{left, plural, one {# try} other {# tries}} left.', { left }),
  );
}

function taskText({ pegs, source }: View, seats: readonly SeatedPlayer[]): Message {
  if (mySoleSeat(seats) === null)
    return msg('{name}, find the {pegs, plural, other {# hidden pegs}}.', {
      name: playerName(seats[BREAKER]),
      pegs,
    });
  return source === 'daily'
    ? msg('Find today’s {pegs, plural, other {# hidden pegs}}.', { pegs })
    : msg('Find the {pegs, plural, other {# hidden pegs}}.', { pegs });
}

function eventText(event: GameEvent, seats: readonly Player[]): Message {
  switch (event.type) {
    case 'hidden':
      return msg('The secret is set.');
    case 'guessed':
      return msg('{name} guessed {guess}.', {
        name: playerName(seats[BREAKER]),
        guess: spelled(event.guess),
      });
    case 'answered':
      return msg('Row {row}: {answer}.', { row: event.row + 1, answer: answerText(event) });
    case 'ended':
      return sentences(
        event.isSolved ? msg('Solved!') : msg('Not solved.'),
        event.secret !== null && msg('The secret was {secret}.', { secret: spelled(event.secret) }),
      );
  }
}
