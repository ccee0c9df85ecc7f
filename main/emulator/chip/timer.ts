import type { Alarm } from './clock';
import type { Core } from './core';
import { Action, CAPTURE_FLAG, Counter, FIRST_COMPARE_FLAG, OVERFLOW_FLAG } from './counter';
import type { PinOverride, Ports } from './ports';
import type { TimerLayout } from './timer-layouts';

/** Cycles per count, by the CSn bits. The last two choices are an external clock. */
const PRESCALES = [0, 1, 8, 64, 256, 1024];

/**
 * A timer that is worked out when it is looked at, not on every cycle. It sets an alarm only for
 * what cannot wait: an interrupt, or an output whose every edge matters.
 */
export class Timer {
  /** Output pins that are followed by frequency alone: see `outputPeriod`. */
  unwatchedPins = 0;
  onReconfigured: () => void = () => {};

  private counter: Counter;
  private prescale = 0;
  private clocked = true;
  private syncedCycle = 0;
  /** The prescaler runs freely from this cycle, so a first count can come early. */
  private prescalerOrigin = 0;
  /** The byte shared by all of the timer's 16-bit accesses. */
  private highByte = 0;
  private readonly alarm: Alarm;
  private readonly override: PinOverride;

  constructor(
    private readonly core: Core,
    private readonly ports: Ports,
    private readonly layout: TimerLayout,
  ) {
    this.counter = new Counter(layout.max, layout.channels.length);
    this.alarm = core.clock.alarm(() => this.change(() => {}));
    this.override = ports.addOverride();
    this.attachControls();
    this.attachValues();
    ports.onRead((pins) => {
      if (!(pins & this.override.pins & this.unwatchedPins)) return;
      this.sync();
      this.driveOutputs();
      core.clock.readChangesAt(this.nextEventCycle());
    });
  }

  reset(): void {
    this.counter = new Counter(this.layout.max, this.layout.channels.length);
    this.clocked = true;
    this.resetPrescaler();
    this.reconfigure(() => this.applyControls());
  }

  resetPrescaler(): void {
    this.change(() => (this.prescalerOrigin = this.core.cycles));
  }

  /** Deep sleep and the power reduction register take the timer's clock away. */
  setClocked(clocked: boolean): void {
    if (clocked !== this.clocked) this.reconfigure(() => (this.clocked = clocked));
  }

  /** The period in cycles of the wave on an output pin, or 0 if there is none. */
  outputPeriod(pin: number): number {
    const { counter } = this;
    const channel = counter.channels[this.layout.channels.findIndex((each) => each.pin === pin)];
    if (!channel || channel.action === Action.none || !this.isCounting) return 0;
    // Buffered values, because they are what holds from the next sweep on.
    const top = counter.mode.top === 'compareA' ? counter.channels[0]!.buffer : counter.top;
    const { waveform } = counter.mode;
    const sweep = waveform === 'plain' || waveform === 'fastPwm' ? top + 1 : 2 * top;
    if (channel.action === Action.toggle)
      return channel.buffer > top ? 0 : 2 * sweep * this.prescale;
    return waveform === 'plain' || channel.buffer >= top ? 0 : sweep * this.prescale;
  }

  private get isCounting(): boolean {
    return this.prescale !== 0 && this.clocked;
  }

  private attachControls(): void {
    const { core, layout } = this;
    for (const register of new Set([layout.control, layout.control + 1, layout.force])) {
      const forceBits = register === layout.force ? 0xff00 >> layout.channels.length : 0;
      core.onWrite(register, (value) =>
        this.reconfigure(() => {
          core.data[register] = value & layout.storedBits[register]!;
          this.applyControls();
          this.forceMatches(value & forceBits);
        }),
      );
    }
    core.onWrite(layout.mask, (value) => {
      if (layout.capture !== null && value & CAPTURE_FLAG) {
        core.notModelled(`${layout.name.toLowerCase()}'s input capture interrupt`);
      }
      this.change(() => (core.data[layout.mask] = value & layout.storedBits[layout.mask]!));
    });

    const clearFlags = (bits: number): void => this.change(() => (this.counter.flags &= ~bits));
    core.onWrite(layout.flags, (value, mask) => clearFlags(value & mask));
    core.onRead(layout.flags, () => {
      this.sync();
      core.clock.readChangesAt(this.nextEventCycle());
      return this.counter.flags;
    });
    core.onInterruptEntry(layout.overflowVector, () => clearFlags(OVERFLOW_FLAG));
    layout.channels.forEach((_, index) => {
      const flag = FIRST_COMPARE_FLAG << index;
      core.onInterruptEntry(layout.firstCompareVector + index, () => clearFlags(flag));
    });
  }

  private attachValues(): void {
    const { core, layout } = this;
    const isWide = layout.max > 0xff;
    const onWriteValue = (low: number, store: (value: number) => void): void => {
      if (isWide) core.onWrite(low + 1, (value) => (this.highByte = value));
      core.onWrite(low, (byte) => this.reconfigure(() => store((this.highByte << 8) | byte)));
    };
    const onReadValue = (low: number, load: () => number): void => {
      if (isWide) core.onRead(low + 1, () => this.highByte);
      core.onRead(low, () => {
        const value = load();
        if (this.highByte !== value >> 8) core.clock.disturb();
        this.highByte = value >> 8;
        return value & 0xff;
      });
    };

    onWriteValue(layout.count, (value) => {
      this.counter.count = value;
      this.counter.matchBlocked = true;
    });
    onReadValue(layout.count, () => {
      this.sync();
      core.clock.readChangesAt(this.cycleAfterCounts(1));
      return this.counter.count;
    });

    // The compare registers are read directly, not through the shared byte.
    layout.channels.forEach(({ compare }, index) =>
      onWriteValue(compare, (value) => {
        const channel = this.counter.channels[index]!;
        this.counter.setCompare(channel, value);
        core.data[compare] = channel.buffer;
        if (isWide) core.data[compare + 1] = channel.buffer >> 8;
      }),
    );

    if (layout.capture === null) return;
    onWriteValue(layout.capture, (value) => {
      if (this.counter.mode.top === 'capture') this.counter.capture = value;
      else if (value !== this.counter.capture) core.notice({ code: 'icr-write-ignored' });
    });
    onReadValue(layout.capture, () => {
      if (this.counter.mode.top !== 'capture') core.notModelled("timer 1's input capture");
      return this.counter.capture;
    });
  }

  private applyControls(): void {
    const { core, layout, counter } = this;
    const controlA = core.data[layout.control]!;
    const controlB = core.data[layout.control + 1]!;
    const prescale = PRESCALES[controlB & 7];
    if (prescale === undefined) core.notModelled(`${layout.name.toLowerCase()}'s external clock`);
    this.prescale = prescale ?? 0;

    // A reserved mode is often passed through, between writes to the two control registers.
    const modeNumber = ((controlA & 3) | ((controlB >> 1) & 12)) % layout.modes.length;
    const mode = layout.modes[modeNumber] ?? layout.modes[0]!;
    counter.setMode(mode);
    counter.channels.forEach((channel, index) => {
      const action = (controlA >> (6 - 2 * index)) & 3;
      const canToggle = mode.waveform === 'plain' || (index === 0 && typeof mode.top !== 'number');
      channel.action = action === Action.toggle && !canToggle ? Action.none : action;
    });
  }

  private forceMatches(bits: number): void {
    if (this.counter.mode.waveform !== 'plain') return;
    this.counter.channels.forEach((channel, index) => {
      if (bits & (0x80 >> index)) channel.match(true);
    });
  }

  private countsBy(cycle: number): number {
    return Math.floor((cycle - this.prescalerOrigin) / this.prescale);
  }

  private cycleAfterCounts(counts: number): number {
    if (!this.isCounting) return Infinity;
    return this.prescalerOrigin + (this.countsBy(this.syncedCycle) + counts) * this.prescale;
  }

  private nextEventCycle(): number {
    return this.cycleAfterCounts(this.counter.quietClocks() + 1);
  }

  private sync(): void {
    const { cycles } = this.core;
    if (this.isCounting) {
      this.counter.advance(this.countsBy(cycles) - this.countsBy(this.syncedCycle));
    }
    this.syncedCycle = cycles;
  }

  private reconfigure(apply: () => void): void {
    this.change(apply);
    this.onReconfigured();
  }

  /** Catches up, makes a change, and passes on all that follows from both. */
  private change(apply: () => void): void {
    this.sync();
    apply();
    const { core, layout } = this;
    const enabled = core.data[layout.mask]!;
    const requests = this.counter.flags & enabled;
    core.requestInterrupt(layout.overflowVector, (requests & OVERFLOW_FLAG) !== 0);
    for (let index = 0; index < layout.channels.length; index++) {
      const requested = (requests & (FIRST_COMPARE_FLAG << index)) !== 0;
      core.requestInterrupt(layout.firstCompareVector + index, requested);
    }
    this.driveOutputs();
    const isUrgent = enabled !== 0 || (this.override.pins & ~this.unwatchedPins) !== 0;
    this.alarm.atCycle(isUrgent ? this.nextEventCycle() : Infinity);
  }

  private driveOutputs(): void {
    let [pins, high] = [0, 0];
    for (let index = 0; index < this.layout.channels.length; index++) {
      const channel = this.counter.channels[index]!;
      const { pin } = this.layout.channels[index]!;
      if (channel.action !== Action.none) pins |= pin;
      if (channel.high) high |= pin;
    }
    if (pins === this.override.pins && high === this.override.high) return;
    this.override.pins = pins;
    this.override.high = high;
    this.ports.update();
  }
}
