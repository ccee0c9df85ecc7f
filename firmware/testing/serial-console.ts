import type { BenchSlot } from '../../common/kits';
import type { Bench } from '../../main/emulator/bench';
import type { UsbHost } from '../../main/emulator/usb/host';
import { waitFor } from './bench';

const isReply = (line: string): boolean => /^(ok|error |funkit-battleships )/.test(line);
const isChatter = (line: string): boolean => /^(leds|beat) /.test(line);

/** A serial terminal on a virtual kit's port. It shares no code with the app's end of the link. */
export class SerialConsole {
  /** Every whole line received, oldest first. */
  readonly lines: string[] = [];
  readonly usb: UsbHost;
  private partial = '';

  constructor(
    private readonly bench: Bench,
    slot: BenchSlot,
  ) {
    this.usb = bench.kit(slot).usb;
    waitFor(bench, 'serial port', () => {
      bench.run(10);
      return this.usb.port !== null;
    });
    this.usb.open();
  }

  static greeted(bench: Bench, slot: BenchSlot): SerialConsole {
    const serial = new SerialConsole(bench, slot);
    serial.exchange('hello');
    serial.exchange('ping');
    return serial;
  }

  write(text: string): void {
    this.usb.write(Buffer.from(text, 'latin1'));
  }

  /** Lets time pass, and returns the lines that have newly arrived. */
  listen(ms: number): string[] {
    this.bench.run(ms);
    const pieces = (this.partial + Buffer.from(this.usb.read()).toString('latin1')).split('\n');
    this.partial = pieces.pop()!;
    this.lines.push(...pieces);
    return pieces;
  }

  /** Returns every line from the command up to its reply. */
  exchange(command: string): string[] {
    this.listen(0);
    this.write(`${command}\n`);
    const received: string[] = [];
    const arrived = (): boolean => received.push(...this.listen(1)) > 0 && received.some(isReply);
    waitFor(this.bench, `reply to "${command}"`, arrived, 1000);
    return received.slice(0, received.findIndex(isReply) + 1);
  }

  /** The same, without `leds` and `beat` lines. */
  ask(command: string): string[] {
    return this.exchange(command).filter((line) => !isChatter(line));
  }

  run(...commands: string[]): void {
    for (const command of commands) {
      const reply = this.exchange(command).at(-1);
      if (reply !== 'ok') throw new Error(`"${command}" was answered "${reply}"`);
    }
  }

  latest(word: string): string | undefined {
    this.listen(0);
    return this.lines.findLast((line) => line.startsWith(`${word} `));
  }
}
