/**
 * A limit on work, in steps of a few nanoseconds each. Searches are bounded by this and never by
 * the clock, so that a seed repeats a game on any machine.
 */
export class Budget {
  spent = 0;

  constructor(private limit: number) {}

  get left(): number {
    return this.limit - this.spent;
  }

  get exhausted(): boolean {
    return this.spent > this.limit;
  }

  spend(steps: number): void {
    this.spent += steps;
  }

  /** Ends the search early. */
  cancel(): void {
    this.limit = -1;
  }

  /** Runs `work` on at most `limit` steps of this budget. */
  lend<T>(limit: number, work: (share: Budget) => T): T {
    const share = new Budget(Math.min(limit, this.left));
    const result = work(share);
    this.spend(share.spent);
    return result;
  }
}
