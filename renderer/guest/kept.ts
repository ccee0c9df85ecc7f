// What the browser keeps for this link, so that a reload costs nothing.
import type { Cell } from '../../common/cells';
import type { PartialFleet } from '../../common/ships';

interface Kept {
  key: string;
  sound: boolean;
  draft: { matchId: string; fleet: PartialFleet };
  marks: { matchId: string; cells: Cell[] };
}

const slot = (name: keyof Kept): string => location.pathname + name;

// Where storage is blocked, even reading `localStorage` throws. The game then lasts as long as the page does.

export function recall<Name extends keyof Kept>(name: Name): Kept[Name] | null {
  try {
    return JSON.parse(localStorage.getItem(slot(name)) ?? 'null') as Kept[Name] | null;
  } catch {
    return null;
  }
}

export function keep<Name extends keyof Kept>(name: Name, value: Kept[Name]): Kept[Name] {
  try {
    localStorage.setItem(slot(name), JSON.stringify(value));
  } catch {
    // See above.
  }
  return value;
}
