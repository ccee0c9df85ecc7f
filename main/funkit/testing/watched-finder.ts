import { onTestFinished } from 'vitest';
import type { LedFrame } from '../../../common/kits';
import { createKitFinder, type KitFinder } from '../ports/kit-finder';
import type { KitLink } from '../kit-link';
import type { SerialPorts } from '../ports/serial-ports';

/** `connecting`, `connected`, or the code of the problem. */
export const stateOf = ({ status }: KitLink): string =>
  status.state === 'down' ? status.problem.code : status.state;

export interface WatchedFinder {
  finder: KitFinder;
  /** Such as `FKB-1 connected`, `FKB-1 removed` and `ports`, in order. */
  events: string[];
  frames: LedFrame[];
  infrared: number[];
}

/** A finder that notes all that it reports, and closes when the test ends. */
export function watchedFinder(ports: SerialPorts): WatchedFinder {
  const events: string[] = [];
  const frames: LedFrame[] = [];
  const infrared: number[] = [];
  const finder = createKitFinder({
    ports,
    listener: {
      changed: (link) => events.push(`${link.serialNumber} ${stateOf(link)}`),
      frame: (_link, frame) => frames.push(frame),
      signal: (_link, signal) => signal.kind === 'sent' && infrared.push(signal.byte),
      removed: (link) => events.push(`${link.serialNumber} removed`),
      portsChanged: () => events.push('ports'),
    },
  });
  onTestFinished(() => void finder.close());
  return { finder, events, frames, infrared };
}
