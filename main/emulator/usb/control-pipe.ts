import { ok, refuse, type Result } from '../../../common/result';
import { TICKS_PER_MS, TICKS_PER_US } from '../chip/clock';
import type { UsbController } from './controller';
import type { Handshake } from './endpoint';

/** Work on the bus. It yields the ticks to wait before it goes on. */
export type BusTask<Outcome> = Generator<number, Outcome, void>;

export interface ControlRequest {
  /** As the USB specification names it, for messages. */
  name: string;
  type: number;
  request: number;
  value?: number;
  index?: number;
  /** How many bytes to ask for, or else the bytes to send. */
  length?: number;
  payload?: number[];
}

export interface TransferFailure {
  stalled: boolean;
  description: string;
}

/** About the time that one packet and its handshake take at full speed. */
export const TRANSACTION_TICKS = 50 * TICKS_PER_US;
/** The specification allows 500 ms for a data packet. */
const PATIENCE = (500 * TICKS_PER_MS) / TRANSACTION_TICKS;
/** A host controller gives up after three transactions in a row go unanswered. */
const SILENCES_ALLOWED = 3;

const littleEndian = (value: number): number[] => [value & 0xff, value >> 8];

/** The host's end of endpoint 0. */
export class ControlPipe {
  address = 0;
  packetSize = 64;

  constructor(private readonly device: UsbController) {}

  *transfer(request: ControlRequest): BusTask<Result<number[], TransferFailure>> {
    const outcome = yield* this.stages(request);
    if (Array.isArray(outcome)) return ok(outcome);
    const cause = {
      stall: 'was stalled',
      nak: 'was not finished in 500 ms',
      silence: `got no answer (${this.device.clockProblem ?? 'check endpoint 0 and the address'})`,
      babble: 'was answered with more bytes than were asked for',
    }[outcome];
    return refuse({ stalled: outcome === 'stall', description: `${request.name} ${cause}` });
  }

  private *stages(
    request: ControlRequest,
  ): BusTask<number[] | Exclude<Handshake, 'ack'> | 'babble'> {
    const { device, address, packetSize } = this;
    const { value = 0, index = 0, length = 0, payload = [] } = request;
    const words = [value, index, length || payload.length].flatMap(littleEndian);
    const setup = [request.type, request.request, ...words];
    const started = yield* this.persist(() => device.setup(address, setup));
    if (!Array.isArray(started)) return started;

    for (let sent = 0; sent < payload.length; sent += packetSize) {
      const packet = payload.slice(sent, sent + packetSize);
      const answer = yield* this.persist(() => device.out(address, 0, packet));
      if (!Array.isArray(answer)) return answer;
    }

    // With nothing to read, the one empty packet that this loop takes is the status stage.
    const reply: number[] = [];
    for (let more = true; more;) {
      const packet = yield* this.persist(() => device.in(address, 0));
      if (!Array.isArray(packet)) return packet;
      reply.push(...packet);
      if (reply.length > length || packet.length > packetSize) return 'babble';
      more = packet.length === packetSize && reply.length < length;
    }
    if (length === 0) return reply;
    const status = yield* this.persist(() => device.out(address, 0, []));
    return Array.isArray(status) ? reply : status;
  }

  /** Repeats a transaction until it is taken. An acknowledgement is given as an empty packet. */
  private *persist(
    transact: () => number[] | Handshake,
  ): BusTask<number[] | Exclude<Handshake, 'ack'>> {
    let silences = 0;
    for (let tries = 0; tries < PATIENCE; tries++) {
      yield TRANSACTION_TICKS;
      const answer = transact();
      if (answer === 'ack') return [];
      if (answer !== 'nak' && answer !== 'silence') return answer;
      silences = answer === 'silence' ? silences + 1 : 0;
      if (silences === SILENCES_ALLOWED) return answer;
    }
    return 'nak';
  }
}
