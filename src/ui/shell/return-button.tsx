import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { parsedOrNull } from '../../logic/schema';
import { keepPlace, placeOf } from '../../platform/navigation';

interface ReturnButtonProps {
  /** Tells it from the page's other such buttons. */
  readonly name: string;
  readonly isPrimary?: boolean;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

const pressedSchema = v.object({ name: v.string(), scroll: v.number() });

/** A button that leads to another screen. Back finds it where it was, with the focus on it. */
export function ReturnButton({ name, isPrimary, onClick, children }: ReturnButtonProps): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const pressed = parsedOrNull(pressedSchema, placeOf('pressed'));
    if (pressed?.name !== name) return;
    keepPlace('pressed', null);
    button.current?.closest('.page')?.scrollTo(0, pressed.scroll);
    button.current?.focus();
  }, [name]);
  const press = (): void => {
    keepPlace('pressed', { name, scroll: button.current?.closest('.page')?.scrollTop ?? 0 });
    onClick();
  };
  return (
    <button ref={button} type="button" class={isPrimary ? 'button primary' : 'button'} onClick={press}>
      {children}
    </button>
  );
}
