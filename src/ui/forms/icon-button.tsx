import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly onClick: () => void;
  /** It stays focusable, so that the keyboard's place is never lost. */
  readonly isIdle?: boolean;
}

/** A square button that shows only an icon. */
export function IconButton({ icon: Icon, label, onClick, isIdle }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="button square"
      aria-label={label}
      title={label}
      aria-disabled={isIdle}
      onClick={onClick}
    >
      <Icon size={20} />
    </button>
  );
}
