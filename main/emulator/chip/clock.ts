/** Time is counted in ticks of a perfect 8 MHz crystal. A CPU cycle lasts one tick or more. */
export const TICKS_PER_US = 8;
export const TICKS_PER_MS = 8000;

/** How a kit's own time differs from the bench's. Whole numbers keep every conversion exact. */
export interface Crystal {
  startDelay: number;
  /** It loses one tick after each this many. */
  ticksPerSlip: number;
}

export const PERFECT_CRYSTAL: Crystal = { startDelay: 0, ticksPerSlip: Infinity };

/** Rings once, between instructions, when its moment has come. */
export class Alarm {
  cycle = Infinity;
  /** Finite if the alarm keeps real time, whatever the prescaler does. */
  time = Infinity;

  constructor(
    private readonly clock: Clock,
    readonly ring: () => void,
  ) {}

  get isSet(): boolean {
    return this.cycle !== Infinity;
  }

  atCycle(cycle: number): void {
    this.cycle = cycle;
    this.time = Infinity;
    this.clock.expectAlarm(cycle);
  }

  atTime(time: number): void {
    this.atCycle(this.clock.cycleAt(time));
    this.time = time;
  }

  after(ticks: number): void {
    this.atTime(this.clock.now + ticks);
  }

  cancel(): void {
    this.cycle = this.time = Infinity;
  }
}

/** Relates CPU cycles to real time, and tells the CPU how far it may run undisturbed. */
export class Clock {
  /** The CPU hands back control at the first instruction boundary from this cycle on. */
  limit = 0;
  /** The registers read lately keep their values before this cycle. See `IdleLoops`. */
  stableUntil = 0;
  /** The crystal's ticks in a cycle. */
  divider = 1;
  crystal = PERFECT_CRYSTAL;

  private readonly alarms: Alarm[] = [];
  private nextAlarm = Infinity;
  /** The cycle on which the divider last changed, and the crystal's own count of ticks by then. */
  private originCycle = 0;
  private originTicks = 0;

  constructor(
    private readonly counter: { readonly cycles: number },
    private readonly startTime: number,
  ) {}

  get now(): number {
    const { crystal, crystalTicks } = this;
    const slips = Math.floor(crystalTicks / crystal.ticksPerSlip);
    return this.startTime + crystal.startDelay + crystalTicks + slips;
  }

  /** The first cycle that starts at or after a time. */
  cycleAt(time: number): number {
    const { crystal } = this;
    const elapsed = Math.ceil(time) - this.startTime - crystal.startDelay;
    const crystalTicks = elapsed - Math.floor(elapsed / (crystal.ticksPerSlip + 1));
    return this.originCycle + Math.ceil((crystalTicks - this.originTicks) / this.divider);
  }

  setDivider(divider: number): void {
    this.originTicks = this.crystalTicks;
    this.originCycle = this.counter.cycles;
    this.divider = divider;
    for (const alarm of this.alarms) if (alarm.time !== Infinity) alarm.atTime(alarm.time);
    this.yield();
  }

  alarm(ring: () => void): Alarm {
    const alarm = new Alarm(this, ring);
    this.alarms.push(alarm);
    return alarm;
  }

  expectAlarm(cycle: number): void {
    if (cycle < this.nextAlarm) this.nextAlarm = cycle;
    if (cycle < this.limit) this.limit = cycle;
  }

  /** Rings what is due, earliest first. */
  ringAlarms(): void {
    while (this.nextAlarm <= this.counter.cycles) {
      let earliest = this.alarms[0]!;
      for (const alarm of this.alarms) if (alarm.cycle < earliest.cycle) earliest = alarm;
      this.nextAlarm = earliest.cycle;
      if (earliest.cycle > this.counter.cycles) return;
      earliest.cancel();
      earliest.ring();
    }
  }

  /** Lets the CPU run until a time, or the next alarm if that is sooner. */
  allowUntil(time: number): void {
    this.limit = Math.min(this.nextAlarm, this.cycleAt(time));
  }

  /** Stops the CPU after the current instruction. */
  yield(): void {
    this.limit = 0;
  }

  /** For a register whose value changes with no alarm to say so. */
  readChangesAt(cycle: number): void {
    if (cycle < this.stableUntil) this.stableUntil = cycle;
  }

  /** For an access with a side effect, which makes a loop more than idle. */
  disturb(): void {
    this.stableUntil = 0;
  }

  private get crystalTicks(): number {
    return this.originTicks + (this.counter.cycles - this.originCycle) * this.divider;
  }
}
