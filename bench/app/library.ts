import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { allCells } from '../../common/cells';
import { PRESETS } from '../../common/rules';
import type { Fleet } from '../../common/ships';
import { bySide } from '../../common/shots';
import { fire, startGame, turnOf, type Game } from '../../main/engine/game';
import { randomBelow, seededRandom } from '../../main/engine/random';
import { randomFleet } from '../../main/engine/random-fleet';
import { gameFormat } from '../../main/storage/documents/game-format';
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

/** Both sides sweep the board, so a whole game is about twice as long as people's. */
function sweptGame(moves: number): Game {
  let game = valueOf(startGame(rules, [anyFleet(), anyFleet()], 0));
  for (const cell of allCells(rules)
    .flatMap((each) => [each, each])
    .slice(0, moves)) {
    const side = turnOf(game);
    if (side !== null) game = valueOf(fire(game, side, cell));
  }
  return game;
}

const when = (minutes: number): string => new Date(Date.UTC(2026, 0, 1, 0, minutes)).toISOString();

/** Writes the files directly, in no order of date, as if they had been restored from a backup. */
export function writeGames(folder: string, count: number, moves = Infinity): void {
  const players = bySide((side) => ({ kind: 'person', name: `Player ${side + 1}` }) as const);
  for (const name of ['games', 'unfinished']) mkdirSync(join(folder, name), { recursive: true });
  for (let seed = 0; seed < count;) {
    const game = sweptGame(moves);
    const isUnfinished = turnOf(game) !== null;
    for (let copy = 0; copy < count / DISTINCT_GAMES; copy++, seed++) {
      const id = randomUUID();
      const startedAt = when(randomBelow(random, 500_000));
      const text = gameFormat.make({ id, startedAt, seed, players, assisted: false, game });
      writeFileSync(join(folder, 'games', `${id}.json`), text);
      if (isUnfinished) writeFileSync(join(folder, 'unfinished', id), '');
    }
  }
}

export async function fillLibrary(folder: string): Promise<void> {
  const storage = await openStorage(folder);
  for (let n = 0; n < LAYOUTS; n++) {
    await storage.layouts.save({
      id: randomUUID(),
      name: `Layout ${n}`,
      rules,
      fleet: anyFleet(),
      savedAt: when(n),
    });
  }
  writeGames(folder, GAMES);
  await storage.close();
}

/** Opens a list, and scrolls it briskly, 40 pixels a frame. */
export async function benchList(
  page: Page,
  section: string,
  list: string,
  mostMs?: number,
): Promise<void> {
  await page.getByRole('navigation').waitFor();
  const ms = await page.evaluate(
    async ([name, label]) => {
      const start = performance.now();
      const buttons = [...document.querySelectorAll<HTMLElement>('nav button')];
      buttons.find(({ textContent }) => textContent?.includes(name))?.click();
      // A list draws a few rows before it knows its size, and the rest a frame later.
      while (!document.querySelector(`[aria-label="${label}"] li`))
        await new Promise(requestAnimationFrame);
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    [section, list] as const,
  );
  const target = mostMs === undefined ? undefined : `within ${mostMs} ms`;
  printFigure(
    `${section}, first opening`,
    `${ms.toFixed(0)} ms`,
    target,
    ms <= (mostMs ?? Infinity),
  );
  const items = page.getByRole('list', { name: list });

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
