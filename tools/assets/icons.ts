import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../setup/programs.ts';

const rounded = readFileSync(new URL('../../assets/art/icon.svg', import.meta.url), 'utf8');
// Android and iOS cut their own shape out of these, so the table must reach the corners.
const square = rounded.replace(/(<rect id="table"[^>]*?) rx="\d+"/, '$1');

const ICONS = [
  { name: '192', size: 192, svg: rounded },
  { name: '512', size: 512, svg: rounded },
  { name: 'maskable', size: 512, svg: square },
  { name: 'apple', size: 180, svg: square },
];

const browser = await chromium.launch(launchOptions());
for (const { name, size, svg } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body{margin:0}svg{display:block;width:100vw;height:100vh}</style>${svg}`);
  const path = fileURLToPath(new URL(`../../public/icons/${name}.png`, import.meta.url));
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
