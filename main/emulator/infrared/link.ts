import type { InfraredByte, InfraredOutcome } from '../../../common/infrared';
import { CLEAN_LINK, OPPOSITE_SLOT, type BenchSlot } from '../../../common/kits';
import { deriveSeed, randomBelow, RandomStream } from '../../engine/random';
import { TICKS_PER_MS } from '../chip/clock';
import { leaveOutOfSnapshots } from '../history/snapshot';
import type { EmulatedKit } from '../kit/emulated-kit';
import { CarrierDetector } from './carrier-detector';
import { arrivalOf, type Damage, type Medium, type Transmission } from './medium';
import { PulsePath } from './pulse-path';
import type { LightSource } from './receiver';
import { Reception } from './reception';
import { SerialPath } from './serial-path';

const UNHARMED: Damage = { lost: null, flippedBit: null };
const USUAL_BIT_TICKS = (1000 * TICKS_PER_MS) / 2400;
const FRAME_BITS = 10;
/** A physical kit cannot outrun the air for long, so a longer queue is a flood, and is dropped. */
const MAX_RELAY_DELAY = 1000 * TICKS_PER_MS;

/** One stream each way, so that the faults in one kit's bytes do not depend on when the other sends. */
const faultStreams = (seed: number): Record<BenchSlot, RandomStream> => ({
  A: new RandomStream(deriveSeed(seed, 0)),
  B: new RandomStream(deriveSeed(seed, 1)),
});

/** A physical kit that stands in an empty slot. */
interface Relay {
  slot: BenchSlot;
  /** When the last byte in either direction ends. */
  quietFrom: number;
  outgoing: { byte: number; end: number }[];
}

/** A virtual kit's end of the link. The senders are held only so that snapshots reach them. */
interface Connection {
  kit: EmulatedKit;
  reception: Reception;
  senders: [SerialPath, PulsePath, CarrierDetector];
}

/** The air between the two slots. */
export class InfraredLink {
  faults = CLEAN_LINK;
  private readonly kits = new Map<BenchSlot, Connection>();
  private relay: Relay | null = null;
  private readonly log = leaveOutOfSnapshots<InfraredByte[]>([]);
  private readonly handedOut = leaveOutOfSnapshots(new WeakSet<InfraredByte>());
  /** Bytes from this turn of the kits, and when each was recognised. */
  private unnumbered: { entry: InfraredByte; time: number }[] = [];
  private lastId = 0;
  private random: Record<BenchSlot, RandomStream>;

  constructor(seed: number) {
    this.random = faultStreams(seed);
  }

  reseed(seed: number): void {
    this.random = faultStreams(seed);
  }

  connect(slot: BenchSlot, kit: EmulatedKit): void {
    const { core, usart } = kit.chip;
    const reception = new Reception(kit);
    const medium: Medium = {
      drawDamage: (dataBits) => this.drawDamage(slot, dataBits),
      carry: (lit) => this.shine(OPPOSITE_SLOT[slot], 'peer', lit, core.clock.now),
      send: (transmission) => {
        const entry = this.follow(OPPOSITE_SLOT[slot], 'peer', transmission);
        this.unnumbered.push({ entry, time: core.clock.now });
      },
    };
    const serial = new SerialPath(core, medium);
    const pulses = new PulsePath(core.clock, medium);
    usart.transmitter.onFrameStart = (frame) => serial.startFrame(frame);
    const carrier = new CarrierDetector(kit.chip, (emitting) => {
      kit.infrared.shine('echo', emitting && this.faults.echo, core.clock.now);
      if (serial.isSending) serial.setEmitting(emitting);
      pulses.setEmitting(emitting && !serial.isSending);
    });
    this.kits.set(slot, { kit, reception, senders: [serial, pulses, carrier] });
  }

  /** Numbers bytes in order of time, so that a replay in other turns gives each the same number. */
  endTurn(): void {
    if (this.unnumbered.length === 0) return;
    this.unnumbered.sort((a, b) => a.time - b.time || a.entry.from.localeCompare(b.entry.from));
    for (const { entry } of this.unnumbered) this.log.push(this.number(entry));
    this.unnumbered = [];
  }

  disconnect(slot: BenchSlot): void {
    const connected = this.kits.get(slot);
    if (!connected) return;
    this.kits.delete(slot);
    connected.reception.close();
    this.shine(OPPOSITE_SLOT[slot], 'peer', false, connected.kit.chip.core.clock.now);
  }

  /** The bytes that are on their way, or lie unread in a receiver. */
  waiting(): InfraredByte[] {
    return [...this.kits.values()].flatMap(({ reception }) => reception.waiting());
  }

  /** Returns a function that forgets what has been logged since now. */
  markLog(): () => void {
    const { length } = this.log;
    return () => this.log.splice(length);
  }

  /** After a replay, a waiting byte has a new entry, and only that one will be given its fate. */
  logWaitingAgain(): void {
    for (const entry of this.waiting()) {
      if (this.handedOut.has(entry)) continue;
      const index = this.log.findIndex(({ id }) => id === entry.id);
      this.log[index < 0 ? this.log.length : index] = entry;
    }
  }

  takeLog(): InfraredByte[] {
    for (const entry of this.log) this.handedOut.add(entry);
    return this.log.splice(0).sort((a, b) => a.atMs - b.atMs);
  }

  sendFromRemote(to: BenchSlot, bytes: readonly number[], now: number): InfraredByte[] {
    return bytes.map((byte, index) => {
      const start = now + index * FRAME_BITS * USUAL_BIT_TICKS;
      const entry = this.play(to, 'remote', byte, start, USUAL_BIT_TICKS, UNHARMED);
      this.handedOut.add(entry);
      return entry;
    });
  }

  setRelay(slot: BenchSlot | null): void {
    if (slot !== this.relay?.slot) this.relay = slot && { slot, quietFrom: 0, outgoing: [] };
  }

  sendFromRelay(byte: number, now: number): void {
    const { relay } = this;
    if (!relay || this.kits.has(relay.slot) || relay.quietFrom > now + MAX_RELAY_DELAY) return;
    const to = OPPOSITE_SLOT[relay.slot];
    // The byte was copied from a register, so its own rate is not known: the receiver's will do.
    const usart = this.kits.get(to)?.kit.chip.usart;
    const bitTicks = usart?.isListening ? usart.settings.format.bitTicks : USUAL_BIT_TICKS;
    const start = Math.max(now, relay.quietFrom);
    relay.quietFrom = start + FRAME_BITS * bitTicks;
    this.log.push(this.play(to, 'peer', byte, start, bitTicks, this.drawDamage(relay.slot, 8)));
  }

  takeRelayed(now: number): Uint8Array {
    const outgoing = this.relay?.outgoing ?? [];
    const ended = outgoing.splice(0, outgoing.findLastIndex(({ end }) => end <= now) + 1);
    return Uint8Array.from(ended, ({ byte }) => byte);
  }

  private shine(to: BenchSlot, source: LightSource, lit: boolean, time: number): void {
    this.kits.get(to)?.kit.infrared.shine(source, lit, time);
  }

  /** Makes the light of a frame, 8N1, that no virtual kit sent. */
  private play(
    to: BenchSlot,
    source: LightSource,
    byte: number,
    start: number,
    bitTicks: number,
    damage: Damage,
  ): InfraredByte {
    const arrived = arrivalOf(byte, damage);
    for (let bit = 0; arrived !== null && bit < FRAME_BITS; bit++) {
      this.shine(to, source, !(((0x200 | (arrived << 1)) >> bit) & 1), start + bit * bitTicks);
    }
    const frame = {
      value: byte,
      dataBits: 8,
      parity: 'none',
      totalBits: FRAME_BITS,
      bitTicks,
      writtenAt: start,
    } as const;
    const end = start + FRAME_BITS * bitTicks;
    return this.number(this.follow(to, source, { byte, start, end, frame, damage }));
  }

  private number(entry: InfraredByte): InfraredByte {
    entry.id = ++this.lastId;
    return entry;
  }

  /** Makes a byte's entry for the log, and hands the byte to whoever is there to judge it. */
  private follow(to: BenchSlot, source: LightSource, transmission: Transmission): InfraredByte {
    const { byte, start, end, frame, damage } = transmission;
    const arrived = arrivalOf(byte, damage);
    const entry = (outcome: InfraredOutcome): InfraredByte => ({
      id: 0,
      atMs: start / TICKS_PER_MS,
      writtenAtMs: (frame?.writtenAt ?? start) / TICKS_PER_MS,
      readAtMs: null,
      from: OPPOSITE_SLOT[to],
      byte,
      arrived,
      received: null,
      ...outcome,
    });
    if (damage.lost) return entry({ fate: 'lost', cause: damage.lost });

    const reception = this.kits.get(to)?.reception;
    if (reception) {
      const logged = entry({ fate: 'waiting', cause: null });
      reception.expect(transmission, source, logged);
      return logged;
    }
    if (this.relay?.slot !== to || !frame) return entry({ fate: 'unheard', cause: 'no-kit' });
    this.relay.outgoing.push({ byte: arrived!, end });
    this.relay.quietFrom = Math.max(this.relay.quietFrom, end);
    return entry(
      arrived === byte
        ? { fate: 'relayed', cause: null }
        : { fate: 'garbled', cause: 'flipped-bit' },
    );
  }

  private drawDamage(from: BenchSlot, dataBits: number): Damage {
    const { blocked, loss, flip } = this.faults;
    const random = (): number => this.random[from].next();
    const isDropped = random() < loss;
    const lost = blocked ? 'blocked' : isDropped ? 'chance' : null;
    const flipped = random() < flip && !lost;
    const bit = randomBelow(random, dataBits);
    return { lost, flippedBit: flipped ? bit : null };
  }
}
