import { done, type Refusal, type Result } from '../../../common/result';
import type { GdbState } from '../../../common/timeline';
import type { Bench } from '../bench';
import { GdbServer } from '../gdb/server';

/** gdb stops many times a second to test a condition or to step. A longer stop is one to show. */
const SETTLE_MS = 100;

interface GdbListener {
  /** The kits may run again. */
  resumed(): void;
  /** gdb has been quiet for a moment. */
  settled(): void;
}

/** The gdb server of a bench that keeps real time. It listens only once asked to. */
export class LiveGdb {
  private served: { server: GdbServer; port: number } | null = null;
  /** A server that starts listening after a later wish is no longer wanted. */
  private wishes = 0;
  private wasHolding = false;
  private isSettled = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private bench: Bench,
    private readonly listener: GdbListener,
  ) {}

  get isAttached(): boolean {
    return this.bench.debugger.attachedSlots.length > 0;
  }

  get isHolding(): boolean {
    return this.served?.server.isHolding ?? false;
  }

  get state(): GdbState | null {
    if (!this.served) return null;
    const { server, port } = this.served;
    return { port, attached: server.attachedSlots, isHolding: this.isHolding && this.isSettled };
  }

  /** Null stops serving. */
  async serve(port: number | null): Promise<Result<void, Refusal>> {
    const wish = ++this.wishes;
    this.served?.server.close();
    this.served = null;
    if (port === null) return done;
    const server = await GdbServer.listen(this.bench, { port, changed: () => this.noteChange() });
    if (!server.ok) return server;
    if (wish !== this.wishes) server.value.close();
    else this.served = { server: server.value, port };
    this.served?.server.moveTo(this.bench);
    return done;
  }

  moveTo(bench: Bench): void {
    this.bench = bench;
    this.served?.server.moveTo(bench);
  }

  /** This can be called in the middle of a run, so the listener must not move the bench at once. */
  private noteChange(): void {
    const { isHolding, wasHolding } = this;
    this.wasHolding = isHolding;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.isSettled = this.isHolding;
      this.listener.settled();
    }, SETTLE_MS);
    if (!wasHolding || isHolding) return;
    this.isSettled = false;
    this.listener.resumed();
  }
}
