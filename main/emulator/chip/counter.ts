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

  setCompare(channel: CompareChannel, value: number): void {
    channel.buffer = value;
    if (this.mode.waveform === 'plain') channel.value = value;
  }

  /** How many clocks will do nothing but count. */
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
    if (this.isDualSlope && (count === top || count === 0)) this.countingUp = count !== top;
    if (count === top && waveform === 'phaseCorrect') this.takeUpBuffers();

    for (let index = 0; index < channels.length && !this.matchBlocked; index++) {
      if (channels[index]!.value !== count) continue;
      this.flags |= FIRST_COMPARE_FLAG << index;
      channels[index]!.match(this.countingUp);
    }
    if (count === top && this.mode.top === 'capture') this.flags |= CAPTURE_FLAG;
    const clears = count === top && !(this.matchBlocked && this.mode.top === 'compareA');
    this.matchBlocked = false;

    if (!this.countingUp) {
      this.count = Math.max(0, count - 1);
      if (this.count > 0) return;
      this.flags |= OVERFLOW_FLAG;
      if (waveform === 'frequencyCorrect') this.takeUpBuffers();
    } else if (clears || count === this.max) {
      this.count = 0;
      if (count === this.max || waveform === 'fastPwm') this.flags |= OVERFLOW_FLAG;
      if (waveform === 'fastPwm') this.startPulses();
    } else {
      this.count++;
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
