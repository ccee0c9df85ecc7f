import type { Layout } from '../../common/api/views/library';
import { rulesTitle } from '../../common/rules';
import { matcherFor } from '../../common/search';

/** The layouts whose name or rules hold every word of the query. */
export function searchLayouts(layouts: Layout[], query: string): Layout[] {
  const matches = matcherFor(query);
  return layouts.filter(({ name, rules }) => matches(`${name} ${rulesTitle(rules)}`));
}
