import { isDeepStrictEqual } from 'node:util';
import type { KitNotice } from '../../../common/debugging';
import type { KitControl } from '../../../common/kits';
import { BrightnessFilter } from '../../../common/live/brightness-filter';
import { KeyPressQueue } from '../../../common/live/key-press-queue';
import type { PrintedLine } from '../kit/console';
import type { EmulatedKit } from '../kit/emulated-kit';
import { sharesBetween, type LedTotals } from '../kit/leds';
import type { KitNews } from './protocol';
import { SerialPort } from './serial-port';

const FRAME_INTERVAL_MS = 8;
/** The status and the console are for reading, so they need not keep up with the display. */
const READING_INTERVAL_MS = 50;
/** A sixth of a semitone. */
const AUDIBLE_CHANGE = 0.01;

type Changes = Omit<KitNews, 'load'>;

/** Works an emulated kit's keys as a person would, and reports what has changed about it. */
export class LiveKit {
  readonly serial: SerialPort;
  private brightness = new BrightnessFilter();
  private readonly keyQueues = new Map<KitControl, KeyPressQueue>();
  private ledTotals: LedTotals;
  private msSinceFrame = Infinity;
  private msSinceReading = Infinity;
  private printed: PrintedLine[] = [];
  /** The notices of the latest moment, while the kit is at an earlier one. */
  private laterNotices: KitNotice[] = [];
  private readonly told: Changes = { notices: [], tone: null };

  constructor(
    readonly load: number,
    private readonly kit: EmulatedKit,
    private readonly move: (control: KitControl, down: boolean) => void,
  ) {
    this.serial = new SerialPort(kit.usb);
    this.ledTotals = kit.leds.read();
  }

  /** Called before the first seek, which would drop what has not been taken. */
  detach(): void {
    this.printed.push(...this.kit.console.takeLines());
    this.laterNotices = [...this.kit.diagnostics.currentNotices];
    this.keyQueues.clear();
    this.serial.detach();
  }

  /** Called after a seek, since the light seen so far belongs to another time. */
  lookAfresh(): void {
    this.brightness = new BrightnessFilter();
    this.ledTotals = this.kit.leds.read();
    this.msSinceFrame = Infinity;
  }

  /** The kit runs on from the moment that a seek has reached. */
  resumeFrom(ms: number): void {
    this.printed = [
      ...this.printed.filter(({ atMs }) => atMs < ms),
      ...this.kit.console.unfinished,
    ];
    this.laterNotices = [];
  }

  setControl(control: KitControl, down: boolean): void {
    const queue = this.keyQueues.get(control) ?? new KeyPressQueue((to) => this.move(control, to));
    this.keyQueues.set(control, queue);
    queue.set(down);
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

  takeNews(nowMs: number, paused: boolean): KitNews | undefined {
    const changes = {
      ...this.serial.takeNews(),
      ...((paused || this.msSinceReading >= READING_INTERVAL_MS) &&
        this.takeReadings(nowMs, paused)),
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

  private takeReadings(nowMs: number, paused: boolean): Changes {
    this.msSinceReading = 0;
    const { diagnostics } = this.kit;
    const { stop, ram, currentNotices } = diagnostics;
    const lastMs = currentNotices.at(-1)?.atMs ?? -1;
    const isToCome = ({ atMs }: KitNotice): boolean => atMs >= nowMs && atMs > lastMs;
    const notices = [...currentNotices, ...this.laterNotices.filter(isToCome)];
    const status = { stop, ram, inspection: paused || stop ? diagnostics.inspect() : null };
    const changes: Changes = {};
    if (!isDeepStrictEqual(status, this.told.status)) changes.status = status;
    if (!isDeepStrictEqual(notices, this.told.notices)) changes.notices = notices;
    Object.assign(this.told, changes);

    const printed = [...this.printed.splice(0), ...this.kit.console.takeLines()];
    if (printed.length > 0) changes.printed = printed;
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
