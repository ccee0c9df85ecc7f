// Works the original's keys, looking at its screen after each.
import { isDeepStrictEqual } from 'node:util';
import type { Cell } from '../../../common/cells';
import type { KitKey } from '../../../common/kits';
import { SAMPLE_MS } from '../../../common/live/signals';
import type { Fleet } from '../../../common/ships';
import type { OriginalGame } from './game-tracker';
import type { Screen } from './screen';

export type KeyGoal = { do: 'place'; fleet: Fleet } | { do: 'aim'; cell: Cell };

/** The original ignores its keys for up to 2.1 s after each change of screen. */
const LONGEST_HOLD_MS = 2600;
/** A key that was let go just as it took effect shows that within this long, on a slow link too. */
const REST_MS = 700;
/** Turned flat any further east, the longest ship loses cells. */
const LAST_SAFE_COLUMN = 2;

function keyTowards(from: Cell, to: Cell): KitKey | undefined {
  if (from.row !== to.row) return from.row > to.row ? 'north' : 'south';
  if (from.col !== to.col) return from.col > to.col ? 'west' : 'east';
  return undefined;
}

/** Undefined if this is not the screen on which to go about it. */
export function nextKey(
  goal: KeyGoal,
  game: Pick<OriginalGame, 'phase' | 'shipsPlaced'>,
  screen: Screen,
): KitKey | undefined {
  if (goal.do === 'aim') {
    if (game.phase !== 'aiming' || screen.kind !== 'cursor') return undefined;
    return keyTowards(screen.cursor, goal.cell) ?? 'push';
  }
  const wanted = goal.fleet[game.shipsPlaced];
  if (game.phase !== 'placing' || screen.kind !== 'ship' || !wanted) return undefined;
  const { ship } = screen;
  // Rotating it again gives a ship back the cells that it has lost.
  if (ship.length !== wanted.length) return 'push';
  if (ship.orientation === wanted.orientation) return keyTowards(ship, wanted) ?? 'button';
  return ship.orientation === 'V' && ship.col > LAST_SAFE_COLUMN ? 'west' : 'push';
}

/**
 * Holds each key until the bright LEDs change. The original acts once on a key however long it is
 * held, so no press is lost while it is not looking, and none counts twice on a slow link.
 */
export class KeyHolder {
  private held: { key: KitKey; bright: Cell[]; ms: number } | null = null;
  private restMs = 0;

  constructor(private readonly setKey: (key: KitKey, down: boolean) => void) {}

  /** Called for each sample of the lights. */
  tick(wanted: KitKey | undefined, { bright }: Screen): void {
    const { held } = this;
    this.restMs -= SAMPLE_MS;
    if (held) {
      held.ms += SAMPLE_MS;
      if (held.ms >= LONGEST_HOLD_MS) this.restMs = REST_MS;
      else if (wanted && isDeepStrictEqual(bright, held.bright)) return;
      this.release();
    }
    if (!wanted || this.restMs > 0) return;
    this.held = { key: wanted, bright, ms: 0 };
    this.setKey(wanted, true);
  }

  release(): void {
    if (this.held) this.setKey(this.held.key, false);
    this.held = null;
  }
}
