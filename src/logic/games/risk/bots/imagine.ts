import { HIDDEN, isPlaying } from '../board';
import { bothWays, graphOf } from '../map/graph';
import type { View } from '../types';

/** A view with a guess in place of the fog: each rival's land goes on behind what is seen, thinly held. */
export function imagined(view: View, guess: 'cautious' | 'bold' = 'cautious'): View {
  const { hasLand, roles, turn } = view;
  if (hasLand === null) return view;
  const owners = [...view.owners];
  const hidden = [...owners.keys()].filter((territory) => owners[territory] === HIDDEN);
  // A cautious guess gives even those who are seen some land elsewhere, so that nobody is thought easy to eliminate.
  const rivals = [...roles.keys()]
    .filter((seat) => isPlaying(view, seat) && seat !== (view.seat ?? turn))
    .filter((seat) => guess === 'cautious' || !owners.includes(seat));
  const unseenFirst = rivals.toSorted((a, b) => Number(owners.includes(a)) - Number(owners.includes(b)));
  const spacing = Math.max(Math.floor(hidden.length / rivals.length), 1);
  for (const [place, seat] of unseenFirst.slice(0, hidden.length).entries())
    owners[hidden[place * spacing]] = seat;
  const links = bothWays(graphOf(view.map));
  const known = [...owners.keys()].filter(
    (some) => owners[some] !== HIDDEN && owners[some] !== (view.seat ?? turn),
  );
  for (const territory of known) {
    for (const next of links[territory]) {
      if (owners[next] !== HIDDEN) continue;
      owners[next] = owners[territory];
      known.push(next);
    }
  }
  return { ...view, owners, armies: view.armies.map((count) => count || 2), hasLand: null };
}
