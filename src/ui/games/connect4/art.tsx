import type { VNode } from 'preact';
import blitz from '../../../../assets/art/connect4/blitz.svg';
import bomb from '../../../../assets/art/connect4/bomb.svg';
import red from '../../../../assets/art/connect4/red.svg';
import yellow from '../../../../assets/art/connect4/yellow.svg';

export const ART = { red, yellow, bomb, blitz } as const;

export function Art({ name, size }: { readonly name: keyof typeof ART; readonly size: number }): VNode {
  return <img src={ART[name]} alt="" width={size} height={size} draggable={false} />;
}
