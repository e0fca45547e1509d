import { showDialog } from '../dialogs';

/** Puts a question with a few answers, of which the first is the safe one. Null if it is dismissed. */
export function ask<T>(
  title: string,
  text: string,
  answers: readonly (readonly [label: string, value: T])[],
): Promise<T | null> {
  return showDialog<T>(title, (answer) => (
    <>
      <p>{text}</p>
      <div class="row">
        {answers.map(([label, value], place) => (
          <button
            key={label}
            type="button"
            class={place === 0 ? 'button' : 'button primary'}
            autofocus={place === 0}
            onClick={() => answer(value)}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  ));
}
