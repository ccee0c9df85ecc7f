export function cellsAtLeast(values: number[], least: number): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < values.length; cell++) if (values[cell]! >= least) cells.push(cell);
  return cells;
}

/** The cells whose value is at least `share` of the highest. */
export function cellsNearBest(values: number[], share: number): number[] {
  let best = 0;
  for (let cell = 0; cell < values.length; cell++) if (values[cell]! > best) best = values[cell]!;
  return cellsAtLeast(values, share * best);
}
