export const DescriptorType = {
  device: 1,
  configuration: 2,
  string: 3,
  interface: 4,
  endpoint: 5,
  deviceQualifier: 6,
  classSpecific: 0x24,
} as const;

const [COMMUNICATIONS_CLASS, ABSTRACT_CONTROL_MODEL, DATA_CLASS] = [0x02, 0x02, 0x0a];
const UNION_SUBTYPE = 0x06;
const [BULK, INTERRUPT] = [2, 3];
const DIRECTION_IN = 0x80;

export interface Pipe {
  endpoint: number;
  packetSize: number;
}

/** The parts of a CDC-ACM function that a driver needs. */
export interface SerialFunction {
  controlInterface: number;
  notifications: Pipe;
  fromDevice: Pipe;
  toDevice: Pipe;
}

interface Interface {
  header: number[];
  members: number[][];
}

function interfacesOf(configuration: number[]): Interface[] {
  const interfaces: Interface[] = [];
  for (let start = 0; (configuration[start] ?? 0) >= 2; start += configuration[start]!) {
    const descriptor = configuration.slice(start, start + configuration[start]!);
    if (descriptor[1] === DescriptorType.interface)
      interfaces.push({ header: descriptor, members: [] });
    else interfaces.at(-1)?.members.push(descriptor);
  }
  return interfaces;
}

function findPipe(owner: Interface | undefined, kind: number, direction: number): Pipe | undefined {
  const [, , address = 0, , packetSize] =
    owner?.members.find(
      ([, type, address = 0, attributes = 0]) =>
        type === DescriptorType.endpoint &&
        (address & DIRECTION_IN) === direction &&
        (attributes & 3) === kind,
    ) ?? [];
  return packetSize ? { endpoint: address & 15, packetSize } : undefined;
}

export function findSerialFunction(configuration: number[]): SerialFunction | null {
  const interfaces = interfacesOf(configuration);
  const control = interfaces.find(
    ({ header }) => header[5] === COMMUNICATIONS_CLASS && header[6] === ABSTRACT_CONTROL_MODEL,
  );
  const union = control?.members.find(
    ([, type, subtype]) => type === DescriptorType.classSpecific && subtype === UNION_SUBTYPE,
  );
  const data = interfaces.find(
    ({ header }) => header[2] === union?.[4] && header[5] === DATA_CLASS,
  );
  const notifications = findPipe(control, INTERRUPT, DIRECTION_IN);
  const fromDevice = findPipe(data, BULK, DIRECTION_IN);
  const toDevice = findPipe(data, BULK, 0);
  if (!control || !notifications || !fromDevice || !toDevice) return null;
  return { controlInterface: control.header[2]!, notifications, fromDevice, toDevice };
}

export const decodeString = (descriptor: number[]): string =>
  Buffer.from(descriptor.slice(2, descriptor[0])).toString('utf16le');
