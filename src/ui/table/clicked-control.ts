import { isDialogOpen } from '../dialogs/dialogs';

let clicked: Element | null = null;

/** Starts noting which control a pointer last pressed. Calling it again does nothing. */
export function watchClicks(): void {
  window.addEventListener('pointerdown', notePointer, true);
  window.addEventListener('focusin', noteFocus, true);
  window.addEventListener('keydown', noteKey, true);
}

/** Whether a button has the focus only because it was clicked. `:focus-visible` cannot tell, as any key turns it on. */
export function isLeftFocusedByClick(target: Element): boolean {
  return target.matches('button, [type=radio]') && clicked?.contains(target) === true;
}

// A dialog hands the focus back to its button, which is still only clicked unless keys were used in between.
function notePointer({ target }: Event): void {
  if (!isDialogOpen()) clicked = target instanceof Element ? target.closest('button, label') : null;
}

function noteFocus({ target }: Event): void {
  if (!isDialogOpen() && target instanceof Element && !clicked?.contains(target)) clicked = null;
}

function noteKey({ key }: KeyboardEvent): void {
  if (key === 'Tab' || isDialogOpen()) clicked = null;
}
