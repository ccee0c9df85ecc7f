import { ok, refuse, type Result } from '../../../common/result';
import { TICKS_PER_MS } from '../chip/clock';
import type { BusTask, ControlPipe, ControlRequest } from './control-pipe';
import {
  decodeString,
  DescriptorType,
  findSerialFunction,
  type SerialFunction,
} from './descriptors';

export interface UsbIdentity {
  vendorId: number;
  productId: number;
  manufacturer: string;
  product: string;
  serialNumber: string;
}

export interface EnumeratedDevice {
  identity: UsbIdentity;
  /** Null if the device is something other than a serial port. */
  serial: SerialFunction | null;
}

const DEVICE_ADDRESS = 9;
const DEVICE_DESCRIPTOR_BYTES = 18;
const CONFIGURATION_HEADER_BYTES = 9;
const SET_ADDRESS_RECOVERY = 2 * TICKS_PER_MS;
const USB_2 = 0x0200;
/** 9600 baud, one stop bit, no parity, eight data bits. */
const LINE_CODING = [0x80, 0x25, 0, 0, 0, 0, 8];

/** Unwinds an enumeration from any depth. It never leaves this file. */
class Abandoned extends Error {}

const wordAt = (bytes: number[], at: number): number =>
  (bytes[at] ?? 0) | ((bytes[at + 1] ?? 0) << 8);

function getDescriptor(
  kind: keyof typeof DescriptorType,
  length: number,
  number = 0,
): ControlRequest {
  const value = (DescriptorType[kind] << 8) | number;
  return { name: `GET_DESCRIPTOR (${kind})`, type: 0x80, request: 6, value, length };
}

export const setControlLines = (serial: SerialFunction, raised: boolean): ControlRequest => ({
  name: 'SET_CONTROL_LINE_STATE',
  type: 0x21,
  request: 0x22,
  value: raised ? 3 : 0,
  index: serial.controlInterface,
});

function* demand(pipe: ControlPipe, request: ControlRequest, atLeast = 0): BusTask<number[]> {
  const reply = yield* pipe.transfer(request);
  if (!reply.ok) throw new Abandoned(reply.error.description);
  if (reply.value.length >= atLeast) return reply.value;
  throw new Abandoned(`${request.name} gave ${reply.value.length} bytes, not ${atLeast}`);
}

/** For a request that a device may stall, but not ignore. */
function* offer(pipe: ControlPipe, request: ControlRequest): BusTask<void> {
  const reply = yield* pipe.transfer(request);
  if (!reply.ok && !reply.error.stalled) throw new Abandoned(reply.error.description);
}

function* readString(pipe: ControlPipe, number = 0): BusTask<string> {
  if (number === 0) return '';
  const languages = yield* demand(pipe, getDescriptor('string', 255), 4);
  const request = { ...getDescriptor('string', 255, number), index: wordAt(languages, 2) };
  return decodeString(yield* demand(pipe, request, 2));
}

function* assignAddress(pipe: ControlPipe, resetBus: () => BusTask<void>): BusTask<void> {
  yield* resetBus();
  const opening = yield* demand(pipe, getDescriptor('device', 64), 8);
  pipe.packetSize = opening[7]!;
  if (![8, 16, 32, 64].includes(pipe.packetSize)) {
    throw new Abandoned(`the device descriptor gives endpoint 0 a size of ${pipe.packetSize}`);
  }
  yield* resetBus();
  yield* demand(pipe, { name: 'SET_ADDRESS', type: 0, request: 5, value: DEVICE_ADDRESS });
  pipe.address = DEVICE_ADDRESS;
  yield SET_ADDRESS_RECOVERY;
}

function* configure(pipe: ControlPipe): BusTask<EnumeratedDevice> {
  const whole = (kind: keyof typeof DescriptorType, length: number): BusTask<number[]> =>
    demand(pipe, getDescriptor(kind, length), length);
  const device = yield* whole('device', DEVICE_DESCRIPTOR_BYTES);
  if (wordAt(device, 2) >= USB_2) yield* offer(pipe, getDescriptor('deviceQualifier', 10));
  const header = yield* whole('configuration', CONFIGURATION_HEADER_BYTES);
  // Windows asks for more than there is, which needs an empty packet after a last full one.
  yield* demand(pipe, getDescriptor('configuration', 255));
  const configuration = yield* whole('configuration', wordAt(header, 2));
  const identity = {
    vendorId: wordAt(device, 8),
    productId: wordAt(device, 10),
    manufacturer: yield* readString(pipe, device[14]),
    product: yield* readString(pipe, device[15]),
    serialNumber: yield* readString(pipe, device[16]),
  };
  yield* demand(pipe, { name: 'SET_CONFIGURATION', type: 0, request: 9, value: header[5] });

  const serial = findSerialFunction(configuration);
  if (serial) {
    const [index, length] = [serial.controlInterface, LINE_CODING.length];
    yield* demand(
      pipe,
      { name: 'GET_LINE_CODING', type: 0xa1, request: 0x21, index, length },
      length,
    );
    yield* demand(pipe, {
      name: 'SET_LINE_CODING',
      type: 0x21,
      request: 0x20,
      index,
      payload: LINE_CODING,
    });
  }
  return { identity, serial };
}

/** Brings a device up with the requests of Linux and Windows together. A refusal says what failed. */
export function* enumerate(
  pipe: ControlPipe,
  resetBus: () => BusTask<void>,
): BusTask<Result<EnumeratedDevice, string>> {
  try {
    yield* assignAddress(pipe, resetBus);
    return ok(yield* configure(pipe));
  } catch (error) {
    if (error instanceof Abandoned) return refuse(error.message);
    throw error;
  }
}
