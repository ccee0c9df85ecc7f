// Finds the agent's packets in a stream of bytes. See docs/reference/protocols.md.

export interface PinsRecord {
  kind: 'pins';
  /** The LED pins that are driven to their active level: port B in the low byte, and C above it. */
  active: number;
  /** Timer 1's count. */
  count: number;
  startsFrame: boolean;
}

export type AgentRecord =
  | PinsRecord
  | { kind: 'sent' | 'read'; byte: number }
  | { kind: 'greeting'; byte: number; place: number };

export interface Packet {
  records: AgentRecord[];
  /** The last USB frame to have started, modulo 256. */
  frame: number;
  /** Timer 1's clock select bits. */
  timerClock: number;
  /** The pins were sampled, or some of their changes were missed. */
  incomplete: boolean;
}

const RECORD_BYTES = 4;
const MAX_RECORDS = 14;
const [INFRARED, GREETING, TRAILER] = [0x02, 0x03, 0xfa];
const PLACE_OF_READ_BYTE = 0xff;
const [STARTS_FRAME, NOT_PINS] = [0x01, 0x0a];
const [TIMER_CLOCK, SAMPLED_OR_BLOCKED] = [0x07, 0x18];

function parseRecord([first = 0, a = 0, b = 0, c = 0]: Uint8Array): AgentRecord | null {
  if (!(first & NOT_PINS)) {
    const active = ((first & ~STARTS_FRAME) << 8) | a;
    return { kind: 'pins', active, count: (c << 8) | b, startsFrame: (first & STARTS_FRAME) !== 0 };
  }
  if ((a ^ b) !== 0xff) return null;
  if (first === INFRARED && c === 0) return { kind: 'sent', byte: a };
  if (first === GREETING && c === PLACE_OF_READ_BYTE) return { kind: 'read', byte: a };
  return first === GREETING ? { kind: 'greeting', byte: a, place: c } : null;
}

/** Reads the packet that starts at the first byte. */
function parsePacket(bytes: Uint8Array): Packet | 'unfinished' | 'garbage' {
  const records: AgentRecord[] = [];
  for (let at = 0; at + RECORD_BYTES <= bytes.length; at += RECORD_BYTES) {
    const fields = bytes.subarray(at, at + RECORD_BYTES);
    const [first, frame = 0, status = 0, count] = fields;
    if (first === TRAILER) {
      const isSound = count === records.length && !(status & ~(TIMER_CLOCK | SAMPLED_OR_BLOCKED));
      if (!isSound || count === 0) return 'garbage';
      const incomplete = (status & SAMPLED_OR_BLOCKED) !== 0;
      return { records, frame, timerClock: status & TIMER_CLOCK, incomplete };
    }
    const record = parseRecord(fields);
    if (!record || records.push(record) > MAX_RECORDS) return 'garbage';
  }
  return 'unfinished';
}

/** Skips whatever is not a whole packet, and never holds more than one packet's bytes. */
export class PacketSplitter {
  private held: Uint8Array = new Uint8Array();

  push(chunk: Uint8Array): Packet[] {
    const packets: Packet[] = [];
    let bytes: Uint8Array = Buffer.concat([this.held, chunk]);
    for (let next = parsePacket(bytes); next !== 'unfinished'; next = parsePacket(bytes)) {
      if (next !== 'garbage') packets.push(next);
      bytes = bytes.subarray(next === 'garbage' ? 1 : RECORD_BYTES * (next.records.length + 1));
    }
    this.held = Uint8Array.from(bytes);
    return packets;
  }
}
