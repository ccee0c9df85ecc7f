// The framing of gdb's remote protocol: `$data#checksum`, with a few single characters in between.

export const MAX_PACKET_LENGTH = 0x1000;
const CTRL_C = '\x03';
const [ACKNOWLEDGED, REFUSED] = ['+', '-'];

export type Incoming =
  | { type: 'packet'; data: string }
  | { type: 'interrupt' }
  | { type: 'damaged' }
  /** Whatever is at the other end is not gdb. */
  | { type: 'foreign' };

export const toHex = (bytes: Uint8Array | string): string => Buffer.from(bytes).toString('hex');

function checksumOf(data: string): string {
  const sum = Buffer.from(data, 'latin1').reduce((total, byte) => total + byte, 0);
  return toHex(Uint8Array.of(sum));
}

export const makePacket = (data: string): string => `$${data}#${checksumOf(data)}`;

/** Gathers packets from a stream that may be split anywhere. */
export class PacketReader {
  private text = '';

  *read(chunk: string): Generator<Incoming> {
    this.text += chunk;
    while (this.text !== '') {
      const first = this.text.charAt(0);
      if (first === '$') {
        const [whole, data = '', checksum] = /^\$([^#]*)#([^]{2})/.exec(this.text) ?? [];
        if (whole === undefined) {
          if (this.text.length > 2 * MAX_PACKET_LENGTH) yield { type: 'foreign' };
          return;
        }
        this.text = this.text.slice(whole.length);
        const isWhole = checksum?.toLowerCase() === checksumOf(data);
        yield isWhole ? { type: 'packet', data } : { type: 'damaged' };
      } else {
        this.text = this.text.slice(1);
        if (first === CTRL_C) yield { type: 'interrupt' };
        else if (first !== ACKNOWLEDGED && first !== REFUSED) yield { type: 'foreign' };
      }
    }
  }
}
