import type { Mean } from '../../main/opponent/coach/statistics';

const LABEL_WIDTH = 40;
const COLUMN_WIDTH = 27;

/** Prints at once, since a table takes minutes to fill. */
export function printRow(label: string, cells: string[], width = COLUMN_WIDTH): void {
  console.log(
    (label.padEnd(LABEL_WIDTH) + cells.map((cell) => cell.padEnd(width)).join('')).trimEnd(),
  );
}

export function printHeading(title: string, columns: string[], width = COLUMN_WIDTH): void {
  console.log(`\n${title}`);
  printRow('', columns, width);
}

/** `43.85 ± 0.02 (3,000)`, or `18.474 (all 46,226)` */
export function describeMean({ mean, standardError, count }: Mean): string {
  const games = count.toLocaleString('en');
  return standardError === 0
    ? `${mean.toFixed(3)} (all ${games})`
    : `${mean.toFixed(2)} ± ${standardError.toFixed(2)} (${games})`;
}
