export function record(type: number, address: number, payload: number[]): string {
  const bytes = [payload.length, address >> 8, address & 0xff, type, ...payload];
  const checksum = -bytes.reduce((sum, byte) => sum + byte, 0);
  return `:${Buffer.from([...bytes, checksum])
    .toString('hex')
    .toUpperCase()}`;
}

export const END_RECORD = record(1, 0, []);
