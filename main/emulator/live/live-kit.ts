import { isDeepStrictEqual } from 'node:util';
import { KIT_CONTROLS, type KitControl } from '../../../common/kits';
import { BrightnessFilter } from '../../../common/live/brightness-filter';
import { KeyPressQueue } from '../../../common/live/key-press-queue';
import type { EmulatedKit } from '../kit/emulated-kit';
import { sharesBetween, type LedTotals } from '../kit/leds';
import type { KitNews } from './protocol';
import { SerialPort } from './serial-port';

const FRAME_INTERVAL_MS = 8;
/** The status and the console are for reading, so they need not keep up with the display. */
const READING_INTERVAL_MS = 50;
const MAX_CONSOLE_CHARACTERS = 4096;
/** A sixth of a semitone. */
const AUDIBLE_CHANGE = 0.01;

type Changes = Omit<KitNews, 'load'>;

/** Works an emulated kit's keys as a person would, and reports what has changed about it. */
export class LiveKit {
  readonly serial: SerialPort;
  private readonly brightness = new BrightnessFilter();
  private readonly keyQueues: Map<KitControl, KeyPressQueue>;
  private ledTotals: LedTotals;
  private msSinceFrame = Infinity;
  private msSinceReading = Infinity;
  private readonly told: Changes = { notices: [], tone: null };

  constructor(
    readonly load: number,
    private readonly kit: EmulatedKit,
    move: (control: KitControl, down: boolean) => void,
  ) {
    this.serial = new SerialPort(kit.usb);
    this.ledTotals = kit.leds.read();
    this.keyQueues = new Map(
      KIT_CONTROLS.map((control) => [control, new KeyPressQueue((down) => move(control, down))]),
    );
  }

  setControl(control: KitControl, down: boolean): void {
    this.keyQueues.get(control)?.set(down);
  }

  beforeMillisecond(): void {
    for (const queue of this.keyQueues.values()) queue.tick();
  }

  afterMillisecond(): void {
    const totals = this.kit.leds.read();
    this.brightness.add(sharesBetween(this.ledTotals, totals));
    this.ledTotals = totals;
    this.msSinceFrame++;
    this.msSinceReading++;
  }

  takeNews(paused: boolean): KitNews | undefined {
    const changes = {
      ...this.serial.takeNews(),
      ...((paused || this.msSinceReading >= READING_INTERVAL_MS) && this.takeReadings(paused)),
      ...this.takeTone(paused),
      ...this.takeFrame(),
    };
    return Object.keys(changes).length > 0 ? { load: this.load, ...changes } : undefined;
  }

  private takeFrame(): Changes {
    const frame = this.msSinceFrame >= FRAME_INTERVAL_MS ? this.brightness.changedFrame() : null;
    if (!frame) return {};
    this.msSinceFrame = 0;
    return { frame };
  }

  private takeReadings(paused: boolean): Changes {
    this.msSinceReading = 0;
    const { diagnostics } = this.kit;
    const { stop, ram, currentNotices: notices } = diagnostics;
    const status = { stop, ram, inspection: paused || stop ? diagnostics.inspect() : null };
    const changes: Changes = {};
    if (!isDeepStrictEqual(status, this.told.status)) changes.status = status;
    if (!isDeepStrictEqual(notices, this.told.notices)) changes.notices = [...notices];
    Object.assign(this.told, changes);

    const text = this.kit.console.take();
    if (text.length > MAX_CONSOLE_CHARACTERS) {
      changes.printed = `\n[Too fast to show it all]\n${text.slice(-MAX_CONSOLE_CHARACTERS)}`;
    } else if (text !== '') changes.printed = text;
    return changes;
  }

  private takeTone(paused: boolean): Changes {
    const [tone, told] = [paused ? null : this.kit.piezo.hz, this.told.tone];
    const isSame = tone && told ? Math.abs(tone / told - 1) < AUDIBLE_CHANGE : tone === told;
    if (isSame) return {};
    this.told.tone = tone;
    return { tone };
  }
}
