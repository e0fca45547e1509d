import { defineConfig } from 'vitest/config';

// The limits only stop a hung run. Speed is measured by `npm run bench`.
export default defineConfig({
  test: {
    // On two cores, the default would leave one idle.
    maxWorkers: '100%',
    projects: [
      { test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], testTimeout: 120_000 } },
      { test: { name: 'corpus', include: ['tests/corpus/**/*.test.ts'], testTimeout: 600_000 } },
    ],
  },
});
