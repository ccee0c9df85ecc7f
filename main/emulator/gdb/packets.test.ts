import { expect, it } from 'vitest';
import { makePacket, MAX_PACKET_LENGTH, PacketReader } from './packets';

it('reads the same wherever the stream is split', () => {
  const stream = `+${makePacket('m800100,2')}\x03-$g#00$g#67`;
  for (let split = 0; split <= stream.length; split++) {
    const reader = new PacketReader();
    expect([...reader.read(stream.slice(0, split)), ...reader.read(stream.slice(split))]).toEqual([
      { type: 'packet', data: 'm800100,2' },
      { type: 'interrupt' },
      { type: 'damaged' },
      { type: 'packet', data: 'g' },
    ]);
  }
});

it('gives up on a packet that never ends', () => {
  const endless = `$${'0'.repeat(3 * MAX_PACKET_LENGTH)}`;
  expect([...new PacketReader().read(endless)]).toEqual([{ type: 'foreign' }]);
});
