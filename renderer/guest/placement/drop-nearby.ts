import { allCells, type Cell } from '../../../common/cells';
import type { Draft } from '../../editor/draft.svelte';

/** Drops the held ship at the nearest legal position, if there is one. */
export function dropNearby(draft: Draft): void {
  const start = draft.cursor;
  const distance = ({ col, row }: Cell): number => Math.hypot(col - start.col, row - start.row);
  for (const cell of allCells(draft.rules).sort((a, b) => distance(a) - distance(b))) {
    draft.cursor = cell;
    if (!draft.problem) return draft.drop();
  }
  draft.cursor = start;
}
