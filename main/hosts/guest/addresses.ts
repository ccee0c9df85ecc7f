import { BlockList, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { NetworkAddress } from '../../../common/api/views/invitation';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';

const NO_NETWORK: Refusal = {
  code: 'no-network',
  message:
    'This computer is not on a network. Join the same Wi-Fi as your friend, or their phone’s hotspot.',
};

const NOT_ONE_ADDRESS: Refusal = {
  code: 'bad-address',
  message:
    'BATTLESHIPS_INVITE_ADDRESS must be one IP address of this computer, such as 192.168.1.20. Correct it and start the app again.',
};

/** The addresses that mean "all of them", however they are spelled. */
const WILDCARDS = new BlockList();
WILDCARDS.addAddress('0.0.0.0', 'ipv4');
WILDCARDS.addAddress('::', 'ipv6');

const isOneAddress = (text: string): boolean =>
  isIP(text) !== 0 &&
  // A link cannot hold an IPv6 zone.
  !text.includes('%') &&
  !WILDCARDS.check(text, isIP(text) === 6 ? 'ipv6' : 'ipv4');

/** Home routers hand out the first range, and campuses the second. */
const LIKELIEST = ['192.168.', '10.'];

function rank({ address }: NetworkAddress): number {
  const index = LIKELIEST.findIndex((start) => address.startsWith(start));
  return index < 0 ? LIKELIEST.length : index;
}

export function findAddresses(
  named = process.env.BATTLESHIPS_INVITE_ADDRESS?.trim(),
  adapters = networkInterfaces,
): Result<NetworkAddress[], Refusal> {
  if (named) {
    const adapter = 'BATTLESHIPS_INVITE_ADDRESS';
    return isOneAddress(named) ? ok([{ address: named, adapter }]) : refuse(NOT_ONE_ADDRESS);
  }
  const found = Object.entries(adapters()).flatMap(([adapter, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({ address, adapter })),
  );
  return found.length > 0 ? ok(found.sort((a, b) => rank(a) - rank(b))) : refuse(NO_NETWORK);
}
