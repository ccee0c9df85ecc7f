import { beforeAll, describe, expect, it } from 'vitest';
import { Bench } from '../bench';
import { boot, compile, programSource, runFor, type Probe } from '../testing/programs';

const echoDevice = (...macros: string[]): Uint8Array =>
  compile(macros.map((macro) => `#define ${macro}\n`).join('') + programSource('usb-echo.c'));

const pattern = (length: number): Uint8Array =>
  Uint8Array.from({ length }, (_, index) => index % 251);

function opened(image: Uint8Array): Probe {
  const probe = boot(image);
  probe.kit.usb.open();
  probe.bench.run(200);
  return probe;
}

describe('a sound serial device', () => {
  let image: Uint8Array;
  beforeAll(() => {
    image = echoDevice();
  });

  it('is enumerated, with its serial number from the signature row', () => {
    const bench = new Bench();
    const kits = [bench.load('A', image), bench.load('B', image)];
    bench.run(200);
    const identity = { vendorId: 0x1209, productId: 1, manufacturer: '', product: 'Eko' };
    expect(kits.map(({ usb }) => usb.port)).toEqual([
      { ...identity, serialNumber: 'VIRTUAL--A' },
      { ...identity, serialNumber: 'VIRTUAL--B' },
    ]);
    expect(kits[0]!.notices).toEqual([]);
  });

  it.each([1, 16, 17, 5000])('carries %i bytes each way', (length) => {
    const { bench, kit } = opened(image);
    kit.usb.write(pattern(length));
    bench.run(200);
    expect(kit.usb.read()).toEqual(pattern(length));
  });

  it('sees DTR rise and fall, even if the port is opened again at once', () => {
    const { bench, kit, reports } = opened(image);
    kit.usb.close();
    kit.usb.open();
    bench.run(5);
    kit.usb.close();
    bench.run(5);
    expect(reports).toEqual([1, 0, 1, 0]);
  });

  it('backs up while the host is not reading, and loses nothing', () => {
    const { bench, kit } = opened(image);
    kit.usb.reading = false;
    kit.usb.write(pattern(100));
    bench.run(50);
    expect(kit.usb.read()).toHaveLength(0);
    expect(kit.usb.backlog).toBe(100 - 3 * 16);
    kit.usb.reading = true;
    bench.run(50);
    expect(kit.usb.read()).toEqual(pattern(100));
  });

  it('is throttled once 64 KB lie unread', () => {
    const { bench, kit } = opened(image);
    kit.usb.write(pattern(70_000));
    bench.run(1500);
    expect(kit.usb.backlog).toBeGreaterThan(0);
    expect(kit.usb.read().length).toBeLessThan(67_000);
  });

  it('goes and comes back, closed, on a reset or with the cable', () => {
    const { bench, kit, reports } = opened(image);
    kit.setControl('reset', true);
    expect(kit.usb.port).toBeNull();
    kit.setControl('reset', false);
    bench.run(200);
    expect(kit.usb.port).not.toBeNull();
    kit.usb.setPlugged(false);
    bench.run(500);
    expect(kit.usb.port).toBeNull();
    kit.usb.setPlugged(true);
    bench.run(200);
    expect(kit.usb.port).not.toBeNull();
    expect(reports).toEqual([1]);
  });
});

describe('a device that breaks a rule', () => {
  it.each([
    ['STAY_FROZEN', /frozen/],
    ['NEVER_WAKE', /frozen/],
    ['PLL_SETTING 0', /PLL is not locked/],
    ['PLL_SETTING 6', /PLL is not set for an 8 MHz/],
    ['FORGET_ENDPOINT_0', /GET_DESCRIPTOR \(device\) got no answer/],
    ['ADDRESS_TOO_SOON', /SET_ADDRESS got no answer/],
    ['ADDRESS_IN_ONE_WRITE', /ADDEN were written together/],
    ['IGNORE_LENGTH', /more bytes than were asked for/],
    ['NO_EMPTY_PACKET', /GET_DESCRIPTOR \(string\) was not finished/],
    ['DESCENDING_ORDER', /ascending order/],
    ['OUT_MEMORY 0x16', /only endpoints 3 and 4/],
    ['IN_MEMORY 0x42', /at most 64/],
    ['OUT_MEMORY 0x32\n#define IN_MEMORY 0x36', /only 176 bytes/],
  ])('does not work, and is told why: %s', (macro, reason) => {
    const { bench, kit } = opened(echoDevice(macro));
    kit.usb.write(pattern(3));
    bench.run(2000);
    expect(kit.usb.read()).toHaveLength(0);
    expect(kit.notices[0]).toMatch(reason);
  });

  it('is not seen until it attaches', () => {
    const { kit } = opened(echoDevice('STAY_DETACHED'));
    expect([kit.usb.port, kit.notices]).toEqual([null, []]);
  });

  it('has a full packet held back until a short one follows', () => {
    const { bench, kit } = opened(echoDevice('NO_EMPTY_BULK_PACKET'));
    kit.usb.write(pattern(16));
    bench.run(20);
    expect(kit.usb.read()).toHaveLength(0);
    kit.usb.write(pattern(1));
    bench.run(20);
    expect(kit.usb.read()).toHaveLength(17);
  });

  it('cannot configure an endpoint before the PLL has locked', () => {
    const { kit, reports } = runFor(
      1,
      'USBCON = 0x80; PLLCSR = 2; UECONX = 1; UECFG1X = 2; report(UESTA0X);',
    );
    expect(reports).toEqual([0]);
    expect(kit.notices).toEqual([expect.stringMatching(/PLL is not locked/)]);
  });
});
