export interface Mean {
  mean: number;
  standardError: number;
  count: number;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Of independent values. It takes two or more to give a standard error. */
export function meanOf(values: number[]): Mean {
  const count = values.length;
  const mean = sum(values) / count;
  const squares = sum(values.map((value) => (value - mean) ** 2));
  return { mean, standardError: Math.sqrt(squares / Math.max(1, count - 1) / count), count };
}

/** The first of the items with the highest value. There must be at least one. */
export const maxBy = <T>(items: readonly T[], valueOf: (item: T) => number): T =>
  items.reduce((best, item) => (valueOf(item) > valueOf(best) ? item : best));
