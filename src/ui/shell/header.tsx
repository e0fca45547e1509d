import { ChevronLeft, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { goToMenu, hasPageBeneath, returnTo } from '../../platform/navigation';
import './header.css';

const APP_NAME = 'Parlour';

interface HeaderProps {
  /** Absent on the menu. */
  readonly title?: string;
  /** What its first button does, if not to go back a page. */
  readonly back?: { readonly label: string; readonly onClick: () => void };
  readonly children?: ComponentChildren;
}

export function Header({ title, back, children }: HeaderProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title ? `${title} · ${APP_NAME}` : APP_NAME;
    // The link that led here has gone, and a screen reader would be left nowhere.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [title]);
  const up = hasPageBeneath()
    ? { label: 'Back', onClick: () => returnTo('') }
    : { label: 'Menu', onClick: goToMenu };
  return (
    <header class={title ? 'header' : 'header home'}>
      {title && <HeaderButton icon={ChevronLeft} {...(back ?? up)} />}
      <h1 ref={heading} tabIndex={-1}>
        {title ?? APP_NAME}
      </h1>
      {children}
    </header>
  );
}

interface HeaderButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: () => void;
}

export function HeaderButton({ icon: Icon, label, onClick }: HeaderButtonProps): VNode {
  return (
    <button type="button" class="button" aria-label={label} onClick={onClick}>
      <Icon size={20} />
      <span>{label}</span>
    </button>
  );
}
