/** Bits of UEINTX. On an IN endpoint, RXOUTI's place is taken by KILLBK. */
const [TXINI, STALLEDI, RXOUTI, RXSTPI, NAKOUTI, RWAL, NAKINI, FIFOCON] = [
  1, 2, 4, 8, 16, 32, 64, 128,
];
const KILLBK = RXOUTI;
const [EPEN, STALLRQC, STALLRQ] = [0x01, 0x10, 0x20];
const [EPDIR, EPTYPE] = [0x01, 0xc0];
const [ALLOC, EPBK] = [0x02, 0x0c];
const CFGOK = 0x80;

/** `silence` is what a host hears from a device that is not listening. */
export type Handshake = 'ack' | 'nak' | 'stall' | 'silence';

/** One endpoint's registers and banks, between the firmware and the bus. */
export class Endpoint {
  /** UECFG0X, UECFG1X and UEIENX. */
  typeConfig = 0;
  memoryConfig = 0;
  interruptEnables = 0;
  /** Where its banks start in the controller's memory, or null if it has none. */
  offset: number | null = null;
  enabled = false;

  private stalled = false;
  private flags = 0;
  /** Packets from the host. The firmware reads the first. */
  private received: number[][] = [];
  /** Packets that wait for the host, and the one that the firmware is writing. */
  private queued: number[][] = [];
  private filling: number[] = [];

  constructor(
    readonly number: number,
    private readonly notice: (message: string) => void,
  ) {}

  get packetSize(): number {
    return 8 << ((this.memoryConfig >> 4) & 7);
  }

  get banks(): number {
    return this.memoryConfig & EPBK ? 2 : 1;
  }

  get wantsMemory(): boolean {
    return (this.memoryConfig & ALLOC) !== 0;
  }

  get isControl(): boolean {
    return (this.typeConfig & EPTYPE) === 0;
  }

  get isIn(): boolean {
    return !this.isControl && (this.typeConfig & EPDIR) !== 0;
  }

  get isReady(): boolean {
    return this.enabled && this.offset !== null;
  }

  get requestsInterrupt(): boolean {
    return (this.flags & this.interruptEnables) !== 0;
  }

  /** UECONX. */
  get control(): number {
    return (this.enabled ? EPEN : 0) | (this.stalled ? STALLRQ : 0);
  }

  /** UESTA0X. */
  get status(): number {
    return (this.offset === null ? 0 : CFGOK) | (this.isIn ? this.queued : this.received).length;
  }

  /** UEBCLX. */
  get byteCount(): number {
    return (this.received[0] ?? this.filling).length;
  }

  /** UEINTX. */
  get events(): number {
    if (this.isControl || !this.holdsBank) return this.flags;
    const canAccess = this.isIn ? this.byteCount < this.packetSize : this.byteCount > 0;
    return this.flags | FIFOCON | (canAccess ? RWAL : 0);
  }

  /** Whether the current bank is the firmware's to read or write. */
  private get holdsBank(): boolean {
    return this.isReady && (this.isIn ? this.queued.length < this.banks : this.received.length > 0);
  }

  deconfigure(): void {
    this.typeConfig = this.memoryConfig = this.interruptEnables = 0;
    this.offset = null;
    this.enabled = this.stalled = false;
    this.empty();
  }

  empty(): void {
    this.received = [];
    this.queued = [];
    this.filling = [];
    this.flags = this.isReady && this.isIn ? TXINI : 0;
  }

  writeControl(value: number): void {
    const wasEnabled = this.enabled;
    this.enabled = (value & EPEN) !== 0;
    if (this.enabled !== wasEnabled) this.empty();
    if (value & STALLRQC || !this.enabled) this.stalled = false;
    else if (value & STALLRQ) this.stalled = true;
  }

  /** Writing 0 to a flag that is set acknowledges it. Writing 1 does nothing, but for KILLBK. */
  writeEvents(value: number): void {
    const cleared = this.events & ~value;
    this.flags &= value;
    if (this.isControl) {
      if (cleared & (RXSTPI | RXOUTI)) this.received = [];
      if (cleared & RXSTPI) this.flags |= TXINI;
      if (cleared & TXINI) this.queueBank();
      return;
    }
    const kills = this.isIn && value & KILLBK && this.queued.pop() !== undefined;
    if (cleared & FIFOCON) {
      if (this.isIn) this.queueBank();
      else this.received.shift();
    }
    if ((kills || cleared & FIFOCON) && this.holdsBank) this.flags |= this.isIn ? TXINI : RXOUTI;
  }

  readByte(): number {
    const byte = this.received[0]?.shift();
    if (byte === undefined) this.complain('was read while it held no data. Check UEBCLX first.');
    return byte ?? 0;
  }

  writeByte(byte: number): void {
    const hasBank = this.isControl ? this.flags & TXINI : this.isIn && this.holdsBank;
    if (hasBank && this.filling.length < this.packetSize) this.filling.push(byte);
    else this.complain('was written while it had no room, so data was lost. Wait for a free bank.');
  }

  /** A SETUP packet cannot be refused, and ends whatever went before. */
  acceptSetup(packet: number[]): Handshake {
    if (!this.isControl) return 'silence';
    this.empty();
    this.stalled = false;
    this.received = [[...packet]];
    this.flags = RXSTPI;
    return 'ack';
  }

  acceptOut(packet: number[]): Handshake {
    if (this.isIn) return 'silence';
    if (this.stalled) return this.refuse('stall', STALLEDI);
    if (this.received.length >= this.banks) return this.refuse('nak', NAKOUTI);
    if (packet.length > this.packetSize) {
      this.complain('is smaller than its descriptor says, so data was lost. Make the sizes agree.');
    }
    if (this.received.push(packet.slice(0, this.packetSize)) === 1) this.flags |= RXOUTI;
    return 'ack';
  }

  answerIn(): number[] | Handshake {
    if (!this.isIn && !this.isControl) return 'silence';
    if (this.stalled) return this.refuse('stall', STALLEDI);
    const wasFull = this.queued.length === this.banks;
    const packet = this.queued.shift();
    if (!packet) return this.refuse('nak', NAKINI);
    if (wasFull) this.flags |= TXINI;
    return packet;
  }

  private queueBank(): void {
    this.queued.push(this.filling);
    this.filling = [];
  }

  private refuse(handshake: Handshake, flag: number): Handshake {
    this.flags |= flag;
    return handshake;
  }

  private complain(problem: string): void {
    this.notice(`USB endpoint ${this.number} ${problem}`);
  }
}
