// The real udevadm judges our rule, against a sysfs that umockdev makes up.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resourcePath } from '../../hosts/paths';
import { scratchFolder } from '../../testing/scratch-folder';

const USB_DEVICE = '/devices/pci0000:00/0000:00:14.0/usb1/1-2';
const PORT = `${USB_DEVICE}/1-2:1.0/tty/ttyACM0`;

/** `udevadm test` writes to /dev and /run, so it is given empty ones, with our rule as the only one. */
const IN_A_NAMESPACE = `
  mount -t tmpfs none /run && mount -t tmpfs none /dev && mkdir -p /run/udev/rules.d &&
  mount -t tmpfs none /lib/udev/rules.d && mount -t tmpfs none /etc/udev &&
  cp "$1" /run/udev/rules.d && exec umockdev-run -d "$2" -- udevadm test "/sys$3"`;

/** The properties that udev gives to one node of a USB device that has a serial port. */
function propertiesOf(node: string, usbId: string, serialNumber: string): string {
  const [vendor, product] = usbId.split(':');
  const description = join(scratchFolder(), 'device.umockdev');
  writeFileSync(
    description,
    `P: ${PORT}
E: SUBSYSTEM=tty
E: DEVNAME=/dev/ttyACM0

P: ${USB_DEVICE}/1-2:1.0
E: SUBSYSTEM=usb
E: DEVTYPE=usb_interface

P: ${USB_DEVICE}
E: SUBSYSTEM=usb
E: DEVTYPE=usb_device
E: DEVNAME=/dev/bus/usb/001/009
A: idVendor=${vendor}
A: idProduct=${product}
A: serial=${serialNumber}
`,
  );
  const rule = resourcePath('70-funkit-battleships.rules');
  const shell = ['sh', '-c', IN_A_NAMESPACE, 'sh', rule, description, node];
  return execFileSync('unshare', ['--map-root-user', '--mount', ...shell], {
    env: { ...process.env, SYSTEMD_DEVICE_VERIFY_SYSFS: '0' },
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

const GRANTED = /^CURRENT_TAGS=.*:uaccess:/m;

test.each(['FKB-0123456789ABCDEF0123', 'FKM-0123456789ABCDEF0123'])(
  'the port of the kit %s is granted to the user, and kept from ModemManager',
  (serialNumber) => {
    const properties = propertiesOf(PORT, '1209:0001', serialNumber);
    expect(properties).toMatch(GRANTED);
    expect(properties).toContain('ID_MM_DEVICE_IGNORE=1');
  },
);

test('the bootloader is granted to the user', () => {
  expect(propertiesOf(USB_DEVICE, '03eb:2ff0', '1.0.0')).toMatch(GRANTED);
});

test.each([
  ['another device with our USB ID', PORT, '1209:0001', 'FKX-0123'],
  ['our serial number under another USB ID', PORT, '2341:0043', 'FKB-0123'],
  ["another chip's bootloader", USB_DEVICE, '03eb:2ff4', '1.0.0'],
])('%s is not granted', (_, node, usbId, serialNumber) => {
  const properties = propertiesOf(node, usbId, serialNumber);
  expect(properties).toContain(`DEVPATH=${node}`);
  expect(properties).not.toMatch(GRANTED);
});
