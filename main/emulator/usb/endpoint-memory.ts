import type { Endpoint } from './endpoint';

const MEMORY_BYTES = 176;
const MAX_PACKET_BYTES = 64;
const FIRST_DOUBLE_BANKED = 3;

const endOf = ({ offset, packetSize, banks }: Endpoint): number =>
  offset === null ? 0 : offset + packetSize * banks;

const firstFreeByte = (endpoints: Endpoint[], number: number): number =>
  Math.max(0, ...endpoints.slice(0, number).map(endOf));

function objection({ packetSize, banks, number }: Endpoint, offset: number): string | null {
  if (packetSize > MAX_PACKET_BYTES) return `packets hold at most ${MAX_PACKET_BYTES} bytes`;
  if (banks > 1 && number < FIRST_DOUBLE_BANKED) return 'only endpoints 3 and 4 can have two banks';
  if (offset + packetSize * banks <= MEMORY_BYTES) return null;
  return `all endpoints together have only ${MEMORY_BYTES} bytes`;
}

/**
 * Gives an endpoint the memory that it now asks for, just above the lower-numbered ones. As on the
 * chip, the next endpoint slides to fit but the rest do not, and nothing flags the overlap.
 * Returns why the memory was refused, if it was.
 */
export function reallocate(endpoints: Endpoint[], endpoint: Endpoint): string | null {
  const offset = firstFreeByte(endpoints, endpoint.number);
  const refusal = endpoint.wantsMemory ? objection(endpoint, offset) : null;
  endpoint.offset = endpoint.wantsMemory && !refusal ? offset : null;
  endpoint.empty();
  const next = endpoints[endpoint.number + 1];
  if (next && next.offset !== null) next.offset = firstFreeByte(endpoints, next.number);
  return refusal;
}

export function isMisplaced(endpoints: Endpoint[], endpoint: Endpoint): boolean {
  const overlaps = (other: Endpoint): boolean =>
    other !== endpoint && endpoint.offset! < endOf(other) && other.offset! < endOf(endpoint);
  return endOf(endpoint) > MEMORY_BYTES || endpoints.some(overlaps);
}
