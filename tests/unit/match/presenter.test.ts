import { expect, it, vi } from 'vitest';
import { Presenter } from '../../../src/logic/match/presenter';

const frame = (view, cause = 'played') => ({ view, cause, events: [view] });

function staged() {
  const seen = { drawn: [], reached: [], animations: [], errors: [] };
  const presenter = new Presenter(
    frame(0),
    ({ view }) => seen.reached.push(view),
    (error) => seen.errors.push(error),
  );
  presenter.attach({
    draw: (view) => seen.drawn.push(view),
    animate: () => new Promise((resolve, reject) => seen.animations.push({ resolve, reject })),
  });
  return { presenter, ...seen };
}

it('plays frames one after another, and draws each from its view', async () => {
  const { presenter, drawn, animations } = staged();
  presenter.push(frame(1));
  presenter.push(frame(2));
  expect(animations).toHaveLength(1);
  animations[0].resolve();
  await vi.waitFor(() => expect(animations).toHaveLength(2));
  animations[1].resolve();
  await presenter.idle();
  expect(drawn).toEqual([0, 1, 2]);
});

it('skips to the end, reports every frame, and ignores the abandoned animation', async () => {
  const { presenter, drawn, reached, animations } = staged();
  presenter.push(frame(1));
  presenter.push(frame(2));
  presenter.skip();
  presenter.push(frame(3));
  animations[0].resolve();
  animations[1].resolve();
  await presenter.idle();
  expect({ drawn, reached }).toEqual({ drawn: [0, 2, 3], reached: [1, 2, 3] });
});

it('shows an undo at once', () => {
  const { presenter, drawn } = staged();
  presenter.push(frame(1));
  presenter.push(frame(0, 'undone'));
  expect([drawn, presenter.animating]).toEqual([[0, 0], false]);
});

it('still arrives when an animation fails', async () => {
  const { presenter, drawn, animations, errors } = staged();
  presenter.push(frame(1));
  animations[0].reject('lost context');
  await presenter.idle();
  expect({ drawn, errors }).toEqual({ drawn: [0, 1], errors: ['lost context'] });
});
