import type { TimerMode } from './timer-layouts';

/** Bits of TIFRn. Compare channel n has the bit `FIRST_COMPARE_FLAG << n`. */
export const OVERFLOW_FLAG = 0x01;
export const FIRST_COMPARE_FLAG = 0x02;
export const CAPTURE_FLAG = 0x20;

/** The COMnx bits. In a PWM mode, `clear` is non-inverting and `set` is inverting. */
export const Action = { none: 0, toggle: 1, clear: 2, set: 3 } as const;

export class CompareChannel {
  value = 0;
  /** What the program last wrote, which a PWM mode takes up once a period. */
  buffer = 0;
  action: number = Action.none;
  high = false;

  match(countingUp: boolean): void {
    if (this.action === Action.toggle) this.high = !this.high;
    else if (this.action !== Action.none) this.high = (this.action === Action.set) === countingUp;
  }
}

/** The counting logic of a timer, which knows nothing of registers or time. */
export class Counter {
  count = 0;
  capture = 0;
  flags = 0;
  mode: TimerMode;
  /** Writing the count hides any match on the next clock. */
  matchBlocked = false;
  readonly channels: CompareChannel[];
  private countingUp = true;

  constructor(
    private readonly max: number,
    channelCount: number,
  ) {
    this.mode = { waveform: 'plain', top: max };
    this.channels = Array.from({ length: channelCount }, () => new CompareChannel());
  }

  get top(): number {
    const { top } = this.mode;
    if (typeof top === 'number') return top;
    return top === 'capture' ? this.capture : this.channels[0]!.value;
  }

  /** Clocks in one full sweep. */
  get period(): number {
    return this.isDualSlope ? Math.max(1, 2 * this.top) : this.top + 1;
  }

  private get isDualSlope(): boolean {
    return this.mode.waveform === 'phaseCorrect' || this.mode.waveform === 'frequencyCorrect';
  }

  setMode(mode: TimerMode): void {
    this.mode = mode;
    if (!this.isDualSlope) this.countingUp = true;
    if (mode.waveform === 'plain') this.takeUpBuffers();
  }

  /** With a fixed TOP, the bits above it are dropped. */
  setCompare(channel: CompareChannel, value: number): void {
    const { top, waveform } = this.mode;
    channel.buffer = typeof top === 'number' ? value & top : value;
    if (waveform === 'plain') channel.value = channel.buffer;
  }

  /** How many clock ticks remain before the counter next matches, wraps or turns. */
  quietClocks(): number {
    if (this.matchBlocked) return 0;
    const { count, top, countingUp } = this;
    const ceiling = count <= top ? top : this.max;
    const floor = count >= top ? Math.max(1, top) : 1;
    let quiet = countingUp ? ceiling - count : Math.max(0, count - floor);
    for (const { value } of this.channels) {
      const distance = countingUp ? value - count : count - value;
      if (distance >= 0 && distance < quiet) quiet = distance;
    }
    return quiet;
  }

  /** The same as `clocks` calls of `tick`, in a time that does not grow with their number. */
  advance(clocks: number): void {
    let wraps = 0;
    while (clocks > 0) {
      const quiet = Math.min(clocks, this.quietClocks());
      this.count += this.countingUp ? quiet : -quiet;
      clocks -= quiet;
      if (clocks === 0) return;
      this.tick();
      clocks--;
      // By now buffers are taken up and flags are set, and even a toggled output repeats in two sweeps.
      if (this.count === 0 && ++wraps === 3) clocks %= 2 * this.period;
    }
  }

  /** One clock. A match takes effect as the count leaves the matching value. */
  tick(): void {
    const { count, top, channels } = this;
    const { waveform } = this.mode;
    // A TOP that is held in a register is itself a match, which a write to the count can hide.
    const isAtTop = count === top && !(this.matchBlocked && typeof this.mode.top !== 'number');
    if (this.isDualSlope && (isAtTop || count === 0)) this.countingUp = !isAtTop;
    if (isAtTop && waveform === 'phaseCorrect') this.turnAtTop();

    for (let index = 0; index < channels.length && !this.matchBlocked; index++) {
      if (channels[index]!.value !== count) continue;
      this.flags |= FIRST_COMPARE_FLAG << index;
      channels[index]!.match(this.countingUp);
    }
    if (isAtTop && this.mode.top === 'capture') this.flags |= CAPTURE_FLAG;
    this.matchBlocked = false;

    if (!this.countingUp) {
      this.count = Math.max(0, count - 1);
      if (this.count > 0) return;
      this.flags |= OVERFLOW_FLAG;
      if (waveform === 'frequencyCorrect') this.takeUpBuffers();
    } else if (isAtTop || count === this.max) {
      this.count = 0;
      if (count === this.max || waveform === 'fastPwm') this.flags |= OVERFLOW_FLAG;
      if (waveform === 'fastPwm') this.startPulses();
    } else {
      this.count++;
    }
  }

  /** Pulses are symmetrical about BOTTOM, so an output that missed its match on the way up acts now. */
  private turnAtTop(): void {
    this.takeUpBuffers();
    for (const channel of this.channels) {
      if (channel.action !== Action.toggle && channel.value < this.top) channel.match(true);
    }
  }

  private startPulses(): void {
    this.takeUpBuffers();
    for (const channel of this.channels) if (channel.action !== Action.toggle) channel.match(false);
  }

  private takeUpBuffers(): void {
    for (const channel of this.channels) channel.value = channel.buffer;
  }
}
