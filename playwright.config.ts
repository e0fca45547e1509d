import { defineConfig } from '@playwright/test';
import { lightLaunchOptions } from './tools/setup/programs.ts';

const launch = lightLaunchOptions();
// Browsers trust a loopback address as they do HTTPS, so it gets a name too, as on a home network.
const HOME_NETWORK = ['--host-resolver-rules=MAP tablet.test 127.0.0.1', '--no-proxy-server'];

// The limits only stop a hung run. Speed is measured by `npm run bench`.
export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tools/setup/browsers-for-tests.ts',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  // A page waits between its frames, so two cores have room for four.
  workers: 4,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1100, height: 720 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    // Caching the whole app costs each test seconds, so only the tests of installing allow it.
    serviceWorkers: 'block',
  },
  projects: [
    // Without a GPU, WebGL is emulated and slow. A test or two of each scene is tagged to run on it.
    { name: 'webgl', use: { launchOptions: launch, viewport: { width: 840, height: 520 } }, grep: /@webgl/ },
    {
      name: 'canvas',
      use: {
        launchOptions: {
          ...launch,
          args: [...launch.args, '--disable-3d-apis', '--disable-gpu', ...HOME_NETWORK],
        },
      },
      grepInvert: /@webgl/,
    },
  ],
});
