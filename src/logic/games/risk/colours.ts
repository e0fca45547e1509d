import type { Alias } from '../../match/players';
import { msg, verbatim, type Message } from '../../text/message';

/** How one seat is told from the others: by colour, and by a shape for those who cannot rely on colour. */
export interface SeatStyle {
  /** The colour's name, for a player who typed none. */
  readonly alias: Alias;
  readonly land: string;
  /** Dark enough for white figures. */
  readonly badge: string;
  /** An SVG path about the origin, reaching about 16 units each way. */
  readonly shape: string;
}

/** The players' colours, and then the neutral army's. */
export const SEAT_STYLES: readonly SeatStyle[] = [
  { alias: 'red', land: '#e2764d', badge: '#9c3712', shape: 'M-14 0a14 14 0 1 0 28 0a14 14 0 1 0-28 0z' },
  {
    alias: 'blue',
    land: '#62a8de',
    badge: '#195a92',
    shape: 'M-9.5-12.5h19q3 0 3 3v19q0 3-3 3h-19q-3 0-3-3v-19q0-3 3-3z',
  },
  { alias: 'yellow', land: '#e9c654', badge: '#765a05', shape: 'M-16 0l8-13.5h16l8 13.5-8 13.5h-16z' },
  { alias: 'green', land: '#55b692', badge: '#0c6647', shape: 'M-13-13h26v14q0 11-13 16q-13-5-13-16z' },
  { alias: 'purple', land: '#a98ddb', badge: '#573594', shape: 'M0-17l17 17-17 17-17-17z' },
  { alias: 'pink', land: '#f0b0c9', badge: '#a12f62', shape: 'M0-18l14 11v19h-28v-19z' },
  { alias: 'neutral', land: '#b9b5a8', badge: '#57554d', shape: 'M-6-14h12l8 8v12l-8 8h-12l-8-8v-12z' },
];

/** The colours that players choose among, by the names that links use. */
export const COLOUR_NAMES = ['red', 'blue', 'yellow', 'green', 'purple', 'pink'] as const;

/** The neutral army's place among the colours. */
export const NEUTRAL_COLOUR = COLOUR_NAMES.length;

/** An army count in at most four characters. It rounds down, so it never promises too much. */
export function shortCount(armies: number): Message {
  if (armies < 1000) return verbatim(String(armies));
  if (armies >= 1e6) return msg('{millions, number}M', { millions: Math.floor(armies / 1e6) });
  const thousands = armies < 10_000 ? Math.floor(armies / 100) / 10 : Math.floor(armies / 1000);
  return msg('{thousands, number}k', { thousands });
}

const CONTINENT_HUES = [48, 8, 205, 28, 120, 290, 175, 335, 75, 245, 150, 315];

type Coloured = { readonly colour?: number };

/** A continent's place in the palette; -1 if the map has no such continent. */
export function colourOf(
  { continents }: { readonly continents: readonly Coloured[] },
  continent: number,
): number {
  return continent in continents ? (continents[continent].colour ?? continent) : -1;
}

/** The same for each continent of a map. */
export function coloursOf(map: { readonly continents: readonly Coloured[] }): number[] {
  return map.continents.map((_, continent) => colourOf(map, continent));
}

/** Continents with these colours. Only a colour that does not follow from the order is noted. */
export function coloured<Continent extends Coloured>(
  continents: readonly Continent[],
  colours: readonly number[],
): Continent[] {
  return continents.map((entry, place) => {
    const colour = colours[place] ?? place;
    return colour === (entry.colour ?? place) ? entry : { ...entry, colour };
  });
}

/** The hue of a continent's colour. */
export function continentHue(colour: number): number {
  return CONTINENT_HUES[colour % CONTINENT_HUES.length];
}

/** A continent's land where nobody owns it: in the editor and in thumbnails. Land in no continent is grey. */
export function continentLand(colour: number): string {
  return colour < 0 ? '#9aa5aa' : `hsl(${continentHue(colour)} 46% 62%)`;
}
