import type { KitControl, KitKey } from '../../../../common/kits';
import type { MirroredProgram } from '../../../../common/mirror';
import { Bench } from '../../../emulator/bench';
import type { EmulatedKit } from '../../../emulator/kit/emulated-kit';
import { sharesBetween, type LedTotals } from '../../../emulator/kit/leds';
import { makeCommand, type MirrorCommand } from '../../../funkit/mirror/commands';
import type { Light } from '../../../funkit/mirror/decoder';
import { resourcePath } from '../../../hosts/paths';
import { readImage } from '../../../testing/firmware-image';
import { MirrorTap } from '../mirror-tap';

export const AGENT = readImage(resourcePath('firmware', 'agent.hex'));

const PATIENCE_MS = 1000;
const WINDOW_MS = 100;
/** The agent has reported each millisecond within this many more. */
const REPORT_MS = 6;

/** Each LED as bright, dim or dark, by the thresholds of the original's recorded game. */
export const pictureOf = (shares: ArrayLike<number>): string =>
  Array.from(shares, (duty) => (duty > 0.05 ? '#' : duty > 0.0003 ? 'o' : '.')).join('');

/** What the LEDs did in one window, and what the agent said of it. */
export interface Comparison {
  real: Float64Array;
  mirrored: Float64Array;
  approximate: boolean;
}

export const isRight = ({ real, mirrored }: Comparison): boolean =>
  pictureOf(real) === pictureOf(mirrored);

/** A spliced program on the emulator, with the app's link at the other end of its cable. */
export class SplicedKit {
  readonly bench = new Bench();
  readonly emulated: EmulatedKit;
  readonly infrared: number[] = [];
  /** The LEDs' totals after each millisecond. */
  readonly readings: LedTotals[] = [];
  /** Every 100 ms since the greeting. They do not keep time with USB's frames. */
  readonly windows: Comparison[] = [];
  program: MirroredProgram | null = null;
  /** Replace it to look at the chip part way through each millisecond. */
  runMillisecond = (): void => this.bench.run(1);
  /** Called after each millisecond, with what has arrived in it. */
  onLights: (lights: Light[]) => void = () => {};

  private readonly tap: MirrorTap;
  private approximate = false;

  constructor(image: Uint8Array) {
    this.emulated = this.bench.load('A', image);
    this.tap = new MirrorTap(this.emulated.usb);
  }

  /** Runs until the agent has greeted. */
  connect(): this {
    this.program = null;
    this.send({ kind: 'hello' });
    for (let ms = 0; !this.program && ms < PATIENCE_MS; ms++) this.run(1);
    if (!this.program)
      throw new Error(`The agent did not greet. ${this.emulated.notices.join(' ')}`);
    this.readings.length = this.windows.length = 0;
    this.approximate = false;
    return this;
  }

  send(command: MirrorCommand): void {
    this.emulated.usb.write(makeCommand(command));
  }

  press(key: KitKey, ms = 60): void {
    for (const down of [true, false]) {
      this.tap.setKey(key, down);
      this.run(ms);
    }
  }

  pressOnBoard(control: KitControl, ms = 60): void {
    for (const down of [true, false]) {
      this.emulated.setControl(control, down);
      this.run(ms);
    }
  }

  run(ms: number): void {
    for (let done = 0; done < ms; done++) {
      this.runMillisecond();
      this.readings.push(this.emulated.leds.read());
      const lights: Light[] = [];
      for (const event of this.tap.poll()) {
        if (event.kind === 'program') this.program = event.program;
        else if (event.kind === 'sent') this.infrared.push(event.byte);
        else if (event.kind === 'light') lights.push(event);
      }
      this.approximate ||= lights.some(({ approximate }) => approximate);
      this.onLights(lights);
      this.closeWindow();
    }
  }

  /** The next window that has yet to begin. */
  watch(): Comparison {
    const index = Math.ceil(this.readings.length / WINDOW_MS);
    while (this.windows.length <= index) this.run(1);
    return this.windows[index]!;
  }

  private closeWindow(): void {
    const start = this.windows.length * WINDOW_MS;
    const [from, to] = [this.readings[start], this.readings[start + WINDOW_MS]];
    if (!from || !to || this.readings.length <= start + WINDOW_MS + REPORT_MS) return;
    const toMs = this.bench.nowMs - REPORT_MS;
    const real = sharesBetween(from, to);
    const mirrored = this.tap.sharesBetween(toMs - WINDOW_MS, toMs) ?? real.map(() => 0);
    this.windows.push({ real, mirrored, approximate: this.approximate });
    this.approximate = false;
  }
}
