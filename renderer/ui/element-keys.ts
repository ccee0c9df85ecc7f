/**
 * Keys for the elements of a scrolling list, by item id. An item keeps its element. A new item reuses the
 * element of one that has scrolled away, which is quicker than building it, unless the focus is in it.
 */
export function handOnKeys(
  before: ReadonlyMap<string, symbol>,
  ids: string[],
  focused?: string,
): Map<string, symbol> {
  const spare = [...before].flatMap(([id, key]) => (ids.includes(id) || id === focused ? [] : key));
  return new Map(ids.map((id) => [id, before.get(id) ?? spare.shift() ?? Symbol(id)]));
}
