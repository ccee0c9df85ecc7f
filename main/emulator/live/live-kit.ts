import { KIT_CONTROLS, type KitControl } from '../../../common/kits';
import { Eye } from '../../../common/live/eye';
import { Finger } from '../../../common/live/finger';
import type { EmulatedKit } from '../kit/emulated-kit';
import { sharesBetween, type LedTotals } from '../kit/leds';
import type { UsbIdentity } from '../usb/enumerate';
import type { KitNews, SerialCommand } from './messages';
import { ProgramNews } from './program-news';

const FRAME_INTERVAL_MS = 8;

/** A kit as the app meets it: pressed by a person, watched by eye, and opened as a stream. */
export class LiveKit {
  private readonly eye = new Eye();
  private readonly fingers: Map<KitControl, Finger>;
  private ledTotals: LedTotals;
  private msSinceFrame = Infinity;
  private readonly programNews: ProgramNews;
  private announcedPort: UsbIdentity | null = null;
  private stream: { number: number; port: UsbIdentity | null; writing: boolean } | null = null;

  constructor(
    readonly number: number,
    private readonly kit: EmulatedKit,
    moved: (control: KitControl, down: boolean) => void,
  ) {
    this.programNews = new ProgramNews(kit);
    this.ledTotals = kit.leds.read();
    this.fingers = new Map(
      KIT_CONTROLS.map((control) => [
        control,
        new Finger((down) => {
          kit.setControl(control, down);
          moved(control, down);
        }),
      ]),
    );
  }

  setControl(control: KitControl, down: boolean): void {
    this.fingers.get(control)?.set(down);
  }

  beforeMillisecond(): void {
    for (const finger of this.fingers.values()) finger.tick();
  }

  afterMillisecond(): void {
    const totals = this.kit.leds.read();
    this.eye.see(sharesBetween(this.ledTotals, totals));
    this.ledTotals = totals;
    this.msSinceFrame++;
  }

  handleSerial(command: SerialCommand): void {
    const { usb } = this.kit;
    if (command.type === 'open') {
      if (this.stream) usb.close();
      this.stream = { number: command.stream, port: usb.port, writing: false };
      usb.reading = true;
      if (usb.port) usb.open();
    }
    if (this.stream?.number !== command.stream) return;
    if (command.type === 'reading') {
      usb.reading = command.reading;
    } else if (command.type === 'write') {
      usb.write(command.bytes);
      this.stream.writing = true;
    } else if (command.type === 'close') {
      usb.close();
      this.stream = null;
    }
  }

  takeNews(nowMs: number, paused: boolean): KitNews[] {
    const news = [
      ...this.streamNews(),
      ...this.portNews(),
      ...this.programNews.take(nowMs, paused),
    ];
    const frame = this.msSinceFrame >= FRAME_INTERVAL_MS ? this.eye.look() : null;
    if (frame) {
      this.msSinceFrame = 0;
      news.push({ type: 'frame', frame });
    }
    return news;
  }

  private streamNews(): KitNews[] {
    const { stream } = this;
    if (!stream) return [];
    const { usb } = this.kit;
    const hasGone = !usb.port || usb.port !== stream.port;
    const bytes = usb.reading || hasGone ? usb.read() : new Uint8Array();
    const news: KitNews[] =
      bytes.length > 0 ? [{ type: 'data', stream: stream.number, bytes }] : [];
    if (hasGone) {
      this.stream = null;
      news.push({ type: 'closed', stream: stream.number });
    } else if (stream.writing && usb.backlog === 0) {
      stream.writing = false;
      news.push({ type: 'written', stream: stream.number });
    }
    return news;
  }

  private portNews(): KitNews[] {
    const { port } = this.kit.usb;
    if (port === this.announcedPort) return [];
    const news: KitNews[] = this.announcedPort ? [{ type: 'usb', serialNumber: null }] : [];
    if (port) news.push({ type: 'usb', serialNumber: port.serialNumber });
    this.announcedPort = port;
    return news;
  }
}
