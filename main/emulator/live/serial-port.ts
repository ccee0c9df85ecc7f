import type { UsbIdentity } from '../usb/enumerate';
import type { UsbHost } from '../usb/host';
import type { KitNews, SerialState } from './protocol';

/** A virtual kit's serial port, in the worker. */
export class SerialPort {
  private state: SerialState = 'closed';
  private announced: UsbIdentity | null = null;
  private finishWrite: (() => void) | null = null;

  constructor(private readonly usb: UsbHost) {}

  setState(state: SerialState): void {
    const { usb } = this;
    // The app is about to hear that the port which it means has gone.
    if (!usb.port || usb.port !== this.announced) return;
    if (state === 'closed') usb.close();
    else if (this.state === 'closed') usb.open();
    this.state = state;
  }

  write(bytes: Uint8Array): Promise<void> {
    this.finishWrite?.();
    this.usb.write(bytes);
    return new Promise((resolve) => (this.finishWrite = resolve));
  }

  takeNews(): Pick<KitNews, 'received' | 'portGone' | 'newPort'> {
    const { usb, announced } = this;
    const hasChanged = usb.port !== announced;
    const received = this.state === 'open' || hasChanged ? usb.read() : null;
    if (usb.backlog === 0) this.finishWrite?.();
    if (hasChanged) this.state = 'closed';
    this.announced = usb.port;
    return {
      ...(received && received.length > 0 && { received }),
      ...(hasChanged && announced && { portGone: true }),
      ...(hasChanged && usb.port && { newPort: usb.port.serialNumber }),
    };
  }
}
