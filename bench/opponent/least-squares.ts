export interface Observation {
  columns: number[];
  target: number;
}

export const dot = (a: number[], b: number[]): number =>
  a.reduce((sum, value, i) => sum + value * (b[i] ?? 0), 0);

/**
 * The weights for the columns whose sum best fits the targets. `ridge` says how far to shrink a
 * column's weight where columns nearly coincide.
 */
export function leastSquares(
  observations: Observation[],
  ridge: (column: number) => number = () => 0,
): number[] {
  const columns = (observations[0]?.columns ?? []).map((_, i) =>
    observations.map((each) => each.columns[i] ?? 0),
  );
  const targets = observations.map(({ target }) => target);
  // The small constant keeps a column of zeros from making the system singular.
  let system = columns.map((own, i) => [
    ...columns.map(
      (other, j) => dot(own, other) * (i === j ? 1 + ridge(i) : 1) + (i === j ? 1e-6 : 0),
    ),
    dot(own, targets),
  ]);
  columns.forEach((_, column) => {
    const pivot = (system[column] ?? []).map((value, _, row) => value / (row[column] ?? 1));
    system = system.map((row, i) =>
      i === column ? pivot : row.map((value, j) => value - (row[column] ?? 0) * (pivot[j] ?? 0)),
    );
  });
  return system.map((row) => row.at(-1) ?? 0);
}
