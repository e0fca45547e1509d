import type { VNode } from 'preact';
import './welcome.css';

/** A name's first letter, on a colour that its owner keeps. A guest's is grey. */
export function Avatar({ id, name }: { readonly id: string | null; readonly name: string }): VNode {
  const hue = Array.from(id ?? '', (letter) => letter.charCodeAt(0)).reduce(
    (sum, code) => (31 * sum + code) % 360,
    0,
  );
  const letter = /\P{M}\p{M}*/u.exec(name)?.[0].toUpperCase();
  return (
    <span
      class="avatar"
      aria-hidden="true"
      data-letter={letter}
      style={{ background: `hsl(${hue} ${id ? 45 : 0}% 30%)` }}
    />
  );
}
