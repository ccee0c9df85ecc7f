import { done, refuse, type Refusal, type Result } from '../../common/result';
import type { KitLink } from './kit-link';
import { STAYED } from './link-problems';
import { ReconnectingLink } from './ports/reconnecting-link';
import type { ListedPort, SerialPorts } from './ports/serial-ports';

const UNHEARD = { changed(): void {}, frame(): void {}, signal(): void {} };

/** Succeeds once a connected kit has left the bus, even if it left before it could answer. */
export async function sendToBootloader(link: KitLink): Promise<Result<void, Refusal>> {
  const reached = await link.reached();
  if (!reached.ok) return reached;
  await link.enterBootloader();
  return link.status.state === 'connected' ? refuse(STAYED) : done;
}

/** Sends a kit whose port is not open to its bootloader. */
export async function sendPortToBootloader(
  ports: SerialPorts,
  { path, serialNumber = path }: ListedPort,
): Promise<Result<void, Refusal>> {
  const route = { path, open: () => ports.open(path) };
  const link = new ReconnectingLink(serialNumber, false, route, UNHEARD);
  link.connect(route);
  return sendToBootloader(link).finally(() => link.close());
}
