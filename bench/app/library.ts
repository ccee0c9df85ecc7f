import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { allCells } from '../../common/cells';
import { PRESETS } from '../../common/rules';
import type { Fleet } from '../../common/ships';
import { bySide } from '../../common/shots';
import { fire, startGame, turnOf, type Game } from '../../main/engine/game';
import { seededRandom } from '../../main/engine/random';
import { randomFleet } from '../../main/engine/random-fleet';
import { openStorage } from '../../main/storage/storage';
import { valueOf } from '../../main/testing/value-of';
import { printFigure, quantile } from '../report';

export const LAYOUTS = 1000;
export const GAMES = 5000;
const DISTINCT_GAMES = 50;
const SCROLLED_FRAMES = 240;
/** Two frames at 60 Hz. */
const SMOOTH_MS = 34;

const rules = PRESETS.classic;
const random = seededRandom(1);

const anyFleet = (): Fleet => valueOf(randomFleet(rules, random));

/** Both sides sweep the board, so these games are about twice as long as people's. */
function finishedGame(): Game {
  let game = valueOf(startGame(rules, [anyFleet(), anyFleet()], 0));
  for (const cell of allCells(rules).flatMap((each) => [each, each])) {
    const side = turnOf(game);
    if (side !== null) game = valueOf(fire(game, side, cell));
  }
  return game;
}

export async function fillLibrary(folder: string): Promise<void> {
  const storage = await openStorage(folder);
  const when = (minutes: number): string =>
    new Date(Date.UTC(2026, 0, 1, 0, minutes)).toISOString();
  for (let n = 0; n < LAYOUTS; n++) {
    await storage.layouts.save({
      id: randomUUID(),
      name: `Layout ${n}`,
      rules,
      fleet: anyFleet(),
      savedAt: when(n),
    });
  }
  const players = bySide((side) => ({ kind: 'person', name: `Player ${side + 1}` }) as const);
  for (let n = 0; n < GAMES;) {
    const game = finishedGame();
    for (let copy = 0; copy < GAMES / DISTINCT_GAMES; copy++, n++) {
      await storage.games.save({
        id: randomUUID(),
        startedAt: when(n),
        seed: n,
        players,
        assisted: false,
        game,
      });
    }
  }
  await storage.close();
}

/** Opens a list, and scrolls it briskly, 40 pixels a frame. */
export async function benchList(page: Page, section: string, list: string): Promise<void> {
  const start = performance.now();
  await page.getByRole('navigation').getByRole('button', { name: section }).click();
  const items = page.getByRole('list', { name: list });
  await items.getByRole('listitem').first().waitFor();
  printFigure(`${section}, first opening`, `${(performance.now() - start).toFixed(0)} ms`);

  const gaps = await items.evaluate(async ({ parentElement }, frames) => {
    const times: number[] = [];
    while (times.length <= frames) {
      times.push(await new Promise<number>(requestAnimationFrame));
      parentElement?.scrollBy(0, 40);
    }
    return times.slice(1).map((time, index) => time - (times[index] ?? 0));
  }, SCROLLED_FRAMES);
  const slow = quantile(gaps, 0.99);
  printFigure(
    '  a frame while scrolling, 99th percentile',
    `${slow.toFixed(1)} ms`,
    'within two frames',
    slow <= SMOOTH_MS,
  );
}
