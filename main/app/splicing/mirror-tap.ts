import { LED_COUNT, type KitKey } from '../../../common/kits';
import type { UsbIdentity } from '../../emulator/usb/enumerate';
import type { UsbHost } from '../../emulator/usb/host';
import type { MirrorEvent } from '../../funkit/mirror/decoder';
import { Mirror } from '../../funkit/mirror/mirror';
import { litBetween, type PinState } from '../../funkit/mirror/pins';
import { speakerOf } from '../../funkit/ports/serial-numbers';

/** More than a `show` looks back. */
const FRAMES_KEPT = 200;
const LEAST_REPORTED = 0.9;

/** The app's link to one kit's agent, kept in emulated time. */
export class MirrorTap {
  private port: UsbIdentity | null = null;
  private mirror: Mirror | null = null;
  private readonly frames: { startMs: number; states: PinState[] }[] = [];

  constructor(private readonly usb: UsbHost) {}

  /** Takes what has arrived. Call it more often than the frame numbers wrap, every 256 ms. */
  poll(): MirrorEvent[] {
    if (this.usb.port !== this.port) this.attach();
    const events = this.mirror?.receive(this.usb.read()) ?? [];
    for (const event of events) {
      if (event.kind !== 'light') continue;
      const frame = { startMs: this.usb.startOfFrameMs(event.frame), states: event.states };
      if (this.frames.push(frame) > FRAMES_KEPT) this.frames.shift();
    }
    return events;
  }

  /** False if there is no agent to take the key. */
  setKey(key: KitKey, down: boolean): boolean {
    this.mirror?.setKey(key, down);
    return this.mirror !== null;
  }

  /** Whether reports of the time before `ms` are still to come. */
  isBehind(ms: number): boolean {
    return this.mirror !== null && (this.frames.at(-1)?.startMs ?? -Infinity) + 1 < ms;
  }

  get hasAgent(): boolean {
    return this.mirror !== null;
  }

  /** Each LED's lit share of that time. Null unless the agent has reported nearly all of it. */
  sharesBetween(fromMs: number, toMs: number): Float64Array | null {
    const lit = new Float64Array(LED_COUNT);
    let reportedMs = 0;
    for (const { startMs, states } of this.frames) {
      const [from, to] = [Math.max(0, fromMs - startMs), Math.min(1, toMs - startMs)];
      if (from >= to) continue;
      litBetween(states, from, to).forEach((ms, led) => (lit[led] = (lit[led] ?? 0) + ms));
      reportedMs += to - from;
    }
    return reportedMs < LEAST_REPORTED * (toMs - fromMs) ? null : lit.map((ms) => ms / reportedMs);
  }

  /** As in the app, only a port with the agent's serial number is opened. */
  private attach(): void {
    const { usb } = this;
    this.port = usb.port;
    const hasAgent = speakerOf(usb.port?.serialNumber) === 'agent';
    this.mirror = hasAgent ? new Mirror((bytes) => usb.write(bytes)) : null;
    if (hasAgent) usb.open();
    this.mirror?.send({ kind: 'hello' });
  }
}
