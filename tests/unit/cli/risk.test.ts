import { expect, it } from 'vitest';
import { parlour, parlourReading } from '../../support/command';
import { RING_TEXT } from '../../support/risk';

const WORLD_FILE = 'assets/maps/world.map';

it('reports on a good map', () => {
  expect(parlour('risk', 'check', WORLD_FILE)).toMatchObject({
    status: 0,
    stdout: `${WORLD_FILE}: valid, 42 territories, 6 continents, 83 borders\n`,
  });
});

it('goes on past bad files, in order, and exits with 1', () => {
  const { status, stdout, stderr } = parlourReading(
    RING_TEXT,
    'risk',
    'check',
    '--json',
    'missing.map',
    'assets',
    'LICENSE',
    '-',
  );
  expect([status, stderr]).toEqual([1, '']);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    {
      file: 'missing.map',
      valid: false,
      errors: [{ code: 'unreadable-file', message: 'There is no such file.' }],
    },
    { file: 'assets', valid: false, errors: [{ message: 'It is a folder, not a file.' }] },
    { file: 'LICENSE', valid: false, errors: [{ code: 'not-a-map' }] },
    {
      file: '-',
      valid: true,
      territories: 6,
      continents: 2,
      borders: 7,
      oneWayBorders: 1,
      errors: [],
      warnings: [{ code: 'one-way-border', line: 6 }],
    },
  ]);
});

it('reads standard input when given no file, and names each fault’s line', () => {
  expect(parlourReading(RING_TEXT.replace('B,F,D', 'B,F,Z'), 'risk', 'check').stdout).toBe(
    '-: not valid\n  error: Line 6: “A” borders “Z”, which the map does not have. [unknown-neighbour]\n',
  );
});

it('refuses a file over the limit', () => {
  expect(parlourReading(RING_TEXT.padEnd(2_000_001), 'risk', 'check').stdout).toContain(
    'larger than the limit of 2 MB',
  );
});

it.each([[['risk']], [['risk', 'chekc']], [['risk', 'check', '--jsno']]])(
  'refuses %j as bad usage',
  (args) => {
    expect(parlour(...args).status).toBe(2);
  },
);
