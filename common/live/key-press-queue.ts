import { PRESS_MS } from '../kits';

/** Taps beyond these, made faster than they can be played, are dropped. */
const MAX_WAITING_MOVES = 8;

/** Queues the presses and releases of one key, and holds each long enough for firmware to see it. */
export class KeyPressQueue {
  private down = false;
  private wantsDown = false;
  private waitingMoves = 0;
  private restMs = 0;

  constructor(private readonly move: (down: boolean) => void) {}

  set(down: boolean): void {
    if (down === this.wantsDown) return;
    this.wantsDown = down;
    // Presses and releases alternate, so dropping one leaves the key where adding one would.
    this.waitingMoves += this.waitingMoves < MAX_WAITING_MOVES ? 1 : -1;
  }

  /** Called before each of the board's milliseconds. */
  tick(): void {
    if (this.restMs > 0) this.restMs--;
    if (this.restMs > 0 || this.waitingMoves === 0) return;
    this.waitingMoves--;
    this.down = !this.down;
    this.restMs = PRESS_MS;
    this.move(this.down);
  }
}
