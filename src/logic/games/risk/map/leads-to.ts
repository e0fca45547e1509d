const MOST_NAMED = 20;

/** Where a territory leads, as a sentence. On a very dense map it names only the first few neighbours. */
export function leadsTo(
  neighbours: readonly number[],
  territories: readonly { readonly name: string }[],
): string {
  const names = neighbours.slice(0, MOST_NAMED).map((other) => territories[other].name);
  const more = neighbours.length - names.length;
  return `Leads to ${names.join(', ') || 'nowhere'}${more > 0 ? ` and ${more} more` : ''}.`;
}
