import { ChevronLeft, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../platform/language';
import { goToMenu, hasPageBeneath, returnTo } from '../../platform/navigation';
import './header.css';

interface HeaderProps {
  /** Absent on the menu. */
  readonly title?: string;
  /** What its first button does, if not to go back a page. */
  readonly back?: { readonly label: string; readonly onClick: () => void };
  readonly children?: ComponentChildren;
}

export function Header({ title, back, children }: HeaderProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const pageTitle = title ? t('{title} · Parlour', { title }) : t('Parlour');
  useEffect(() => {
    document.title = pageTitle;
    // The link that led here has gone, and a screen reader would be left nowhere.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [pageTitle]);
  const up = hasPageBeneath()
    ? { label: t('Back'), onClick: () => returnTo('') }
    : { label: t('Menu'), onClick: goToMenu };
  return (
    <header class={title ? 'header' : 'header home'}>
      {title && <HeaderButton icon={ChevronLeft} {...(back ?? up)} />}
      <h1 ref={heading} tabIndex={-1}>
        {title ?? t('Parlour')}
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
