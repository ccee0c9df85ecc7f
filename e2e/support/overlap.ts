// A second press lands where the first did, give or take, on whatever has appeared there since.
import type { Locator, Page } from '@playwright/test';

export type Size = [width: number, height: number];

/** Where some elements lie, at each of a list of window sizes. */
export type Places = { name: string; size: string; box: DOMRect }[];

const DRIFT_PX = 6;

export const controlsOf = (page: Page): Locator =>
  page.locator('main').locator('button, input, select, summary, [role=grid], [role=listbox]');

export async function placesOf(elements: Locator, sizes: Size[]): Promise<Places> {
  await elements.first().waitFor();
  const places: Places = [];
  for (const [width, height] of sizes) {
    await elements.page().setViewportSize({ width, height });
    const found = await elements.evaluateAll(
      (all, size) =>
        all.map((each) => ({
          name: each.ariaLabel ?? each.textContent!.trim(),
          size,
          box: each.getBoundingClientRect().toJSON(),
        })),
      `${width} × ${height}`,
    );
    places.push(...found);
  }
  return places;
}

const isNear = (a: DOMRect, b: DOMRect) =>
  Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) < DRIFT_PX;

export const overlaps = (some: Places, others: Places): string[] =>
  some.flatMap(({ name, size, box }) =>
    others
      .filter((other) => other.size === size && isNear(box, other.box))
      .map((other) => `${name} over ${other.name} at ${size}`),
  );
