// Usage: node scripts/render-icon.mjs CHROMIUM. Draws the PNGs in resources/icons from icon.svg.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { root } from './lib/project.mjs';

/** The installers' is the least that macOS accepts. The window's is decoded at every launch. */
const SIDES = { 'icon.png': 512, 'window.png': 128 };

const folder = join(root, 'resources', 'icons');
const browser = await chromium.launch({ executablePath: process.argv[2] });
for (const [name, side] of Object.entries(SIDES)) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(
    `<body style="margin: 0">${readFileSync(join(folder, 'icon.svg'), 'utf8')}`,
  );
  await page.screenshot({ path: join(folder, name), omitBackground: true });
}
await browser.close();
