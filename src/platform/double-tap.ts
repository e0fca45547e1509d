/** Stops the second half of a double tap from pressing whatever took the first button's place. */
export function guardDoubleTaps(): void {
  let pressed: Element | null = null;
  const guard = (event: MouseEvent): void => {
    if (event.detail > 1 && pressed?.isConnected === false) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.isTrusted) {
      pressed = event.target instanceof Element ? event.target.closest('button, a') : null;
    }
  };
  window.addEventListener('click', guard, { capture: true });
}
