// Takes the manual's pictures from the running app: npm run screenshots
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { expect } from '../e2e/support/expect';
import { launchElectron, ROOT } from '../e2e/support/hosts';
import { expectBright, fireFromKit, kitBoard, placeFleet } from '../e2e/support/kit-steps';
import { fireByTouch, joinAs, linkOf, openLink, PHONE } from '../e2e/support/phone';
import {
  button,
  cell,
  choose,
  click,
  fireAtComputer,
  moves,
  openSection,
  sampleFleet,
  startGame,
} from '../e2e/support/steps';

async function shoot(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.screenshot({
    path: join(ROOT, 'docs', 'images', `${name}.png`),
    animations: 'disabled',
  });
}

async function setTheme(page: Page, theme: string): Promise<void> {
  await click(page, 'Settings');
  await choose(page.getByRole('dialog'), theme);
  await click(page, 'Close');
}

async function battleAndReview(page: Page): Promise<void> {
  const enemy = sampleFleet('classic', 2);
  await setTheme(page, 'Dark');
  await startGame(page, {
    seats: [
      { kind: 'Person', name: 'Ada', fleet: { file: sampleFleet('classic', 1).path } },
      { kind: 'Computer', level: 'Lieutenant', fleet: { file: enemy.path } },
    ],
  });
  const opening = 'E5 F6 D4 B4 G3 C7 H8 E8 D10 E10 F10 C10 B10 I6 H2 C3 C2 C4'.split(' ');
  await fireAtComputer(page, opening);
  await shoot(page, 'battle');

  await fireAtComputer(
    page,
    enemy.cells.filter((name) => !opening.includes(name)),
  );
  await setTheme(page, 'Light');
  await click(page, 'Review');
  await page.getByRole('button', { name: 'Go through the mistakes' }).click({ timeout: 120_000 });
  await shoot(page, 'review');
}

async function phone(page: Page): Promise<void> {
  const ada = sampleFleet('classic', 2);
  await startGame(page, {
    seats: [{ kind: 'Person', name: 'Ada', fleet: { file: ada.path } }, { kind: 'Guest' }],
    first: 1,
  });
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const guest = await openLink(browser, await linkOf(page), { ...PHONE, colorScheme: 'dark' });
  await joinAs(guest, 'Ben');
  await button(guest, 'Ready').tap();
  const replies = 'E5 C3 G7 D8 H4 F2 B6 I9 F6 C10 J2 A4'.split(' ');
  for (const [turn, name] of 'E5 F6 B4 G3 H8 D10 E10 F10 C10 B10 C3 C2'.split(' ').entries()) {
    await fireByTouch(guest, name);
    await cell(page, 'Enemy waters', replies[turn] ?? '').click();
  }
  await cell(guest, 'Enemy waters', 'C4').tap();
  await button(guest, 'Fire at C4').waitFor();
  await shoot(guest, 'phone');
  await browser.close();
  await click(page, 'Leave game');
  await click(page.getByRole('dialog'), 'Leave game');
}

async function funkits(page: Page): Promise<void> {
  await setTheme(page, 'Dark');
  await openSection(page, 'Funkits');
  await click(page, 'Add a pair');
  const [a, b] = [kitBoard(page, 'Virtual kit A'), kitBoard(page, 'Virtual kit B')];
  await placeFleet(a);
  await placeFleet(b);
  const [byA, byB] = [
    ['A7', 'C3', 'B5', 'C5'],
    ['A7', 'E4', 'D2', 'B6'],
  ];
  for (let shot = 1; shot < byA.length; shot++) {
    await fireFromKit(a, byA[shot - 1] ?? '', byA[shot] ?? '');
    await fireFromKit(b, byB[shot - 1] ?? '', byB[shot] ?? '');
  }
  await expect(moves(page)).toHaveCount(6);
  await page.getByRole('switch', { name: 'Show fleets' }).check();
  await expectBright(a, 'C5');
  await shoot(page, 'funkits');
}

async function main(): Promise<void> {
  const dataFolder = mkdtempSync(join(tmpdir(), 'battleships-pictures-'));
  const { page, quit } = await launchElectron(dataFolder);
  try {
    await phone(page);
    await battleAndReview(page);
    await funkits(page);
  } finally {
    await quit();
    rmSync(dataFolder, { recursive: true, force: true });
  }
}

void main();
