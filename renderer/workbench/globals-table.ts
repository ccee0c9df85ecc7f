import { compareGlobals, type GlobalVariable } from '../../common/debugging';

export interface GlobalRow {
  variable: GlobalVariable;
  /** For each kit. Undefined where its program has no such variable. */
  values: (GlobalVariable | undefined)[];
}

/** Pairs the kits' variables by file and name, since two builds keep them at different addresses. */
export function globalRows(kits: GlobalVariable[][]): GlobalRow[] {
  const rows: GlobalRow[] = [];
  for (const [column, globals] of kits.entries()) {
    for (const variable of globals) {
      let row = rows.find(
        (each) =>
          each.values[column] === undefined && compareGlobals(each.variable, variable) === 0,
      );
      if (!row) rows.push((row = { variable, values: kits.map(() => undefined) }));
      row.values[column] = variable;
    }
  }
  return rows.sort((a, b) => compareGlobals(a.variable, b.variable));
}
