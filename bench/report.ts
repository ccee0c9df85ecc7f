export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export const median = (values: number[]): number => quantile(values, 0.5);

/** One figure, with its target and whether it was met. */
export function printFigure(label: string, figure: string, target?: string, met?: boolean): void {
  const verdict = target ? `${target}: ${met ? 'met' : 'MISSED'}` : '';
  console.log(`  ${label.padEnd(46)}${figure.padStart(9)}   ${verdict}`.trimEnd());
}
