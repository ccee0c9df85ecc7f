import type { UsbIdentity } from '../usb/enumerate';
import type { UsbHost } from '../usb/host';
import type { KitNews, SerialState } from './protocol';

/** A virtual kit's serial port, in the worker. */
export class SerialPort {
  private state: SerialState = 'closed';
  private announced: UsbIdentity | null = null;
  /** The kit has gone back in time, which nobody at the other end of a cable could follow. */
  private isDetached = false;
  private mustAnnounce = false;
  private finishWrite: (() => void) | null = null;

  constructor(private readonly usb: UsbHost) {}

  setState(state: SerialState): void {
    const { usb } = this;
    // The app is about to hear that the port which it means has gone.
    if (this.isDetached || !usb.port || usb.port !== this.announced) return;
    if (state === 'closed') usb.close();
    else if (this.state === 'closed') usb.open();
    this.state = state;
  }

  write(bytes: Uint8Array): Promise<void> {
    if (this.state === 'closed') return Promise.resolve();
    this.finishWrite?.();
    this.usb.write(bytes);
    return new Promise((resolve) => (this.finishWrite = resolve));
  }

  detach(): void {
    this.isDetached = true;
    this.state = 'closed';
    this.finishWrite?.();
  }

  /** The port is offered again, closed. */
  reattach(): void {
    if (this.isDetached && this.usb.port) this.usb.close();
    this.mustAnnounce ||= this.isDetached;
    this.isDetached = false;
  }

  takeNews(): Pick<KitNews, 'received' | 'portGone' | 'newPort'> {
    const { usb, announced } = this;
    const port = this.isDetached ? null : usb.port;
    const hasChanged = port !== announced || this.mustAnnounce;
    this.mustAnnounce = false;
    const isRead = this.state === 'open' || (this.state === 'held' && hasChanged);
    const received = isRead ? usb.read() : null;
    if (usb.backlog === 0) this.finishWrite?.();
    if (hasChanged) this.state = 'closed';
    this.announced = port;
    return {
      ...(received && received.length > 0 && { received }),
      ...(hasChanged && announced && { portGone: true }),
      ...(hasChanged && port && { newPort: port.serialNumber }),
    };
  }
}
