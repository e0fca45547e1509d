import type { ComponentChildren, VNode } from 'preact';
import type { Values } from '../../logic/text/message';
import type { Tags } from '../../logic/text/translator';
import { translator } from '../../platform/language';

const TAGS: Tags<VNode> = {
  b: (children) => <b>{children}</b>,
  bdi: (children) => <bdi>{children}</bdi>,
  strong: (children) => <strong>{children}</strong>,
  em: (children) => <em>{children}</em>,
  kbd: (children) => <kbd>{children}</kbd>,
  code: (children) => <code>{children}</code>,
};

/** As `t`, for a sentence with markup in it. `tags` adds to the usual ones, such as a link. Values stay text. */
export function rich(icu: string, values?: Values, tags?: Tags<VNode>): ComponentChildren {
  return translator.value.parts(icu, values, undefined, { ...TAGS, ...tags });
}
