import type { Mission } from '../missions';
import type { Card } from '../types';

/** A territory, by its place in the map's list. */
export type Territory = number;

/** A picture that belongs to a map. Its bytes are stored apart, under its id. */
export interface PictureLabel {
  readonly id: string;
  readonly name: string;
  readonly width: number;
  readonly height: number;
}

/** What a picture is for: to be looked at, or to say where each country of a Domination map lies. */
export type PictureRole = 'backdrop' | 'regions';

/** A map's pictures. */
export type Pictures = Readonly<Partial<Record<PictureRole, PictureLabel>>>;

/** What a Domination map's `.cards` file gives it. Where either list is empty, Parlour makes its own. */
export interface MapCards {
  readonly pack: readonly Card[];
  readonly missions: readonly Mission[];
}

/** A map that can be played on. */
export interface RiskMap {
  readonly name: string;
  /** Whether a border may run off one side of the map and come back on the other. */
  readonly wraps: boolean;
  readonly continents: readonly Omit<ContinentEntry, 'line'>[];
  readonly territories: readonly {
    readonly name: string;
    readonly x: number;
    readonly y: number;
    readonly continent: number;
    /** Where armies may go from here. A border listed on one side only is one-way. */
    readonly neighbours: readonly Territory[];
  }[];
  /** What its land is drawn from, if it came from the library. Absent in older saves. */
  readonly pictures?: Pictures;
  readonly cards?: MapCards;
}

/** A continent as a file gives it. */
export interface ContinentEntry {
  readonly name: string;
  readonly bonus: number;
  /** Its place in the palette, if that is not its place in the list. No file holds it. */
  readonly colour?: number;
  readonly line?: number;
}

/** A territory as a file gives it, with names that may refer to nothing. */
export interface TerritoryEntry {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly continent: string;
  readonly neighbours: readonly string[];
  readonly line?: number;
}

/** The faults for which a whole line is set aside. */
export const UNREAD_CODES = [
  'bad-continent-line',
  'bad-territory-line',
  'duplicate-territory',
  'unknown-neighbour',
] as const;

/** A line that could not be read. It is kept, so that it can be mended in the editor. */
export interface UnreadLine {
  readonly code: (typeof UNREAD_CODES)[number];
  readonly text: string;
  readonly line?: number;
  /** Set for a bad continent or country of a Domination file, whose lines have other fields. */
  readonly format?: 'domination';
  /** In a line of borders: the numbers that no country has, with spaces between them. */
  readonly unknownNumbers?: string;
  /** The name of the country that the line is about. */
  readonly country?: string;
}

/** Anything in a map that a fault can be about. */
export type Entry = ContinentEntry | TerritoryEntry | UnreadLine;

/** The `[Map]` section, in the order of the file. */
export type Header = readonly (readonly [key: string, value: string])[];

/** A map as it is written, which may be unfinished or wrong. */
export interface MapDocument {
  readonly header: Header;
  readonly continents: readonly ContinentEntry[];
  readonly territories: readonly TerritoryEntry[];
  readonly unread: readonly UnreadLine[];
}

/** A map with nothing in it. */
export const EMPTY_DOCUMENT: MapDocument = {
  header: [
    ['author', ''],
    ['wrap', 'no'],
  ],
  continents: [],
  territories: [],
  unread: [],
};

/** The limits past which a map is refused. */
export const MAP_LIMITS = {
  bytes: 2_000_000,
  territories: 2000,
  // Only the app has this limit, since its editor holds each such line.
  unreadLines: 10_000,
  bonus: 999_999_999,
  pixels: 25_000_000,
  // Room for the largest picture as an uncompressed bitmap.
  pictureBytes: 110_000_000,
} as const;
