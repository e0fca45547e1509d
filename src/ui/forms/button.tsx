import type { ComponentChildren, VNode } from 'preact';

/** A plain button, which submits no form. */
export function Button(props: { readonly onClick: () => void; readonly children: ComponentChildren }): VNode {
  return <button type="button" class="button" {...props} />;
}
