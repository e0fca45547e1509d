import { decodeText } from '../../../text/decode';
import { msg, type Message } from '../../../text/message';
import { withoutBidiControls } from '../../../text/words';
import { readConquest } from './conquest-format';
import { readDomination } from './domination-format';
import { Faults, inFileOrder, type ErrorCode, type Fault, type WarningCode } from './faults';
import { graphOf } from './graph';
import { resolve } from './resolve';
import { isDomination, sectionsOf } from './sections';
import { MAP_LIMITS, type MapDocument, type RiskMap } from './types';
import { describeUnreadLine } from './unread-line';
import { validate } from './validate';

/** How much there is in a map. A pair of neighbours is one border. */
export type MapCounts = Readonly<Record<'territories' | 'continents' | 'borders' | 'oneWayBorders', number>>;

/** Everything that reading a map found. */
export interface MapReport {
  /** Null if there are errors. */
  readonly map: RiskMap | null;
  /** The map as it is written, and as much of it as makes sense. Null if the file was refused whole. */
  readonly read: { readonly document: MapDocument; readonly map: RiskMap } | null;
  readonly counts: MapCounts;
  readonly errors: readonly Fault<ErrorCode>[];
  readonly warnings: readonly Fault<WarningCode>[];
}

/** The report on a file that was refused whole. */
export function refusedMap(code: ErrorCode, message: Message): MapReport {
  const counts = { territories: 0, continents: 0, borders: 0, oneWayBorders: 0 };
  return { map: null, read: null, counts, errors: [{ code, message }], warnings: [] };
}

/** Reads a map file, in whichever encoding it was saved. */
export function readMapFile(bytes: Uint8Array, name: string): MapReport {
  if (bytes.length <= MAP_LIMITS.bytes) return readMap(decodeText(bytes), name);
  return refusedMap(
    'too-large',
    msg('The file is larger than the limit of {limit, number} MB.', { limit: MAP_LIMITS.bytes / 1e6 }),
  );
}

/** Reads and checks a map in the Conquest or the Domination format. */
export function readMap(text: string, name: string): MapReport {
  if (text.trim() === '') return refusedMap('empty-file', msg('The file is empty.'));
  const sections = sectionsOf(withoutBidiControls(text));
  const has = (...names: string[]): boolean => sections.some((section) => names.includes(section.name));
  if (!has('map', 'continents', 'territories', 'countries', 'borders')) {
    return refusedMap(
      'not-a-map',
      msg('This is not a map: it has no [Continents] or [Territories] section.'),
    );
  }

  const faults = new Faults();
  const read = isDomination(sections) ? readDomination : readConquest;
  const document = read(sections, faults);
  if (Math.max(document.territories.length, document.continents.length) > MAP_LIMITS.territories) {
    return refusedMap(
      'too-large',
      msg('A map may have at most {limit, number, ::group-off} territories or continents.', {
        limit: MAP_LIMITS.territories,
      }),
    );
  }
  return checkMap(document, name, faults);
}

/** Checks a map as it is written. */
export function checkMap(document: MapDocument, name: string, faults = new Faults()): MapReport {
  for (const line of document.unread) faults.error(line.code, () => describeUnreadLine(line), [line]);
  const resolved = resolve(document, name, faults);
  validate(resolved, faults);
  const { map } = resolved;
  const errors = faults.errors.all();
  return {
    map: errors.length === 0 ? map : null,
    read: { document, map },
    counts: countsOf(map),
    errors,
    warnings: faults.warnings.all(),
  };
}

/** The same report, with continents that are in several pieces only warned of. */
export function allowingSplits(report: MapReport): MapReport {
  const code = 'continent-not-connected';
  const errors = report.errors.filter((fault) => fault.code !== code);
  const splits = report.errors.flatMap((fault) => (fault.code === code ? [{ ...fault, code } as const] : []));
  const map = errors.length === 0 ? (report.read?.map ?? null) : null;
  return { ...report, map, errors, warnings: inFileOrder([...report.warnings, ...splits]) };
}

function countsOf(map: RiskMap): MapCounts {
  const { borders } = graphOf(map);
  return {
    territories: map.territories.length,
    continents: map.continents.length,
    borders: borders.length,
    oneWayBorders: borders.filter(({ oneWay }) => oneWay).length,
  };
}
