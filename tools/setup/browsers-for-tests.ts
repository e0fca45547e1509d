import { findFirefox, findWebKit, launchOptions } from './programs.ts';

/** Installs what is missing before any test runs, since only one process at a time can install. */
export default function installBrowsers(): void {
  launchOptions();
  findFirefox();
  findWebKit();
}
