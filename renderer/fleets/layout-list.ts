import type { Layout } from '../../common/api/views/library';
import { rulesKeywords } from '../../common/rules';
import { matcherFor } from '../../common/search';

/** The layouts whose name or rules hold every word of the query. */
export function searchLayouts<T extends Layout>(layouts: T[], query: string): T[] {
  const matches = matcherFor(query);
  return layouts.filter(({ name, rules }) => matches(`${name} ${rulesKeywords(rules)}`));
}
