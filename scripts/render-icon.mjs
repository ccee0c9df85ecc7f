// Usage: node scripts/render-icon.mjs CHROMIUM. Draws resources/icons/icon.png from icon.svg.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { root } from './lib/project.mjs';

/** The least that macOS accepts. Linux decodes it at every launch, so it is no larger. */
const SIDE = 512;

const folder = join(root, 'resources', 'icons');
const browser = await chromium.launch({ executablePath: process.argv[2] });
const page = await browser.newPage({ viewport: { width: SIDE, height: SIDE } });
await page.setContent(`<body style="margin: 0">${readFileSync(join(folder, 'icon.svg'), 'utf8')}`);
await page.screenshot({ path: join(folder, 'icon.png'), omitBackground: true });
await browser.close();
