import { expect, test } from 'vitest';
import { Bench } from '../../main/emulator/bench';
import { readImage } from '../../main/testing/firmware-image';
import { make } from '../testing/native';

test('the shipped image is what the source builds', () => {
  expect(() => make('check-image')).not.toThrow();
});

test('the USB ID can be set when building', () => {
  make('BUILD=build/other-id', 'USB_VID=0x1234', 'USB_PID=0xabcd');
  const bench = new Bench();
  const board = bench.load('A', readImage('firmware/build/other-id/battleships.hex'));
  bench.run(500);
  expect(board.usb.port).toMatchObject({ vendorId: 0x1234, productId: 0xabcd });
});

test('programming erases, flashes and starts', () => {
  expect(make('--dry-run', 'program').match(/^dfu-programmer .*/gm)).toEqual([
    'dfu-programmer atmega32u2 erase',
    'dfu-programmer atmega32u2 flash build/battleships.hex',
    'dfu-programmer atmega32u2 start',
  ]);
});
