import { EventEmitter } from 'node:events';
import { KIT_CONTROLS, type LedFrame } from '../../../common/kits';
import type { KitSignal } from '../../../common/live/signals';
import type { KitLink } from '../../funkit/kit-link';
import { createKitFinder, type KitFinder } from '../../funkit/ports/kit-finder';
import type { SerialPorts } from '../../funkit/ports/serial-ports';
import type { Log } from '../handlers';
import type { Original } from '../original/original';
import { kitName, showsShips, type BenchKit, type Kit } from './kit';

export interface Display {
  frame: LedFrame;
  showsShips: boolean;
}

interface KitEvents {
  /** A kit or a port has come, gone or changed. */
  changed: [];
  /** This kit's link has a new status or a new game. It comes before `changed`. */
  report: [kit: Kit, link: KitLink];
  /** A virtual kit has been removed, or is about to run another program. */
  'switched-off': [kit: Kit];
  frame: [kitId: string, frame: LedFrame];
  /** What a program other than our firmware does. A virtual kit's are taken at its pins. */
  signal: [kit: Kit, signal: KitSignal];
}

const isConnected = (link?: KitLink): link is KitLink => link?.status.state === 'connected';

const physicalKit = (link: KitLink, original?: Original): Kit => ({
  kind: 'physical',
  kitId: link.serialNumber,
  name: kitName(link.serialNumber),
  link,
  original,
});

/** Every kit, physical or virtual. It knows nothing of matches, or of who may see what. */
export class AttachedKits extends EventEmitter<KitEvents> {
  readonly finder: KitFinder;
  private readonly virtual = new Map<string, BenchKit>();
  /** As a link reported it, or as a virtual kit's pins showed it. */
  private readonly displays = new WeakMap<KitLink | Kit, Display>();
  private readonly originals = new WeakMap<KitLink, Original | undefined>();

  constructor(ports: SerialPorts, log: Log) {
    super();
    const changed = (): void => this.announce();
    this.finder = createKitFinder({
      ports,
      listener: {
        changed: (link) => {
          if (link.status.state === 'down')
            log.info(`${link.serialNumber}: ${link.status.problem.code}`);
          const kit = this.kitOn(link);
          if (kit) this.emit('report', kit, link);
          changed();
        },
        removed: changed,
        portsChanged: changed,
        frame: (link, frame) => {
          const kit = this.kitOn(link);
          if (kit) this.show(kit, link, frame);
        },
        signal: (link, signal) => {
          const kit = this.kitOn(link);
          if (kit?.kind === 'physical') this.emit('signal', kit, signal);
        },
      },
    });
  }

  list(): Kit[] {
    const physical = this.finder.links().filter((link) => !link.virtual);
    const virtual = [...this.virtual.values()].sort((a, b) => a.kitId.localeCompare(b.kitId));
    return [...physical.map((link) => physicalKit(link, this.originals.get(link))), ...virtual];
  }

  find(kitId: string): Kit | undefined {
    return this.list().find((kit) => kit.kitId === kitId);
  }

  /** A virtual kit is mirrored over USB like any other, and read at its pins when that is down. */
  displayOf(kit: Kit): Display | undefined {
    const { link } = kit;
    const isSilentVirtual = kit.kind === 'virtual' && link?.mirrored?.silent;
    return this.displays.get(isConnected(link) && !isSilentVirtual ? link : kit);
  }

  /** Takes what a virtual kit's pins show. */
  showPins(kit: BenchKit, frame: LedFrame): void {
    this.show(kit, kit, frame);
  }

  /** For whoever has added, removed or changed a virtual kit. */
  announce(): void {
    this.emit('changed');
  }

  setOriginal(kit: Kit, original: Original | undefined): void {
    if (kit.kind === 'virtual') kit.original = original;
    else this.originals.set(kit.link, original);
  }

  addVirtual(kit: BenchKit): void {
    this.virtual.set(kit.kitId, kit);
  }

  removeVirtual(kit: BenchKit): void {
    this.virtual.delete(kit.kitId);
    this.emit('switched-off', kit);
    if (kit.link) this.finder.forget(kit.link.serialNumber);
  }

  /** A window that has gone cannot let go of the keys that it held. */
  releaseKeys(): void {
    for (const kit of this.list()) {
      for (const control of KIT_CONTROLS) {
        if (kit.kind === 'virtual') kit.setControl(control, false);
        else if (control !== 'reset') void kit.link.send({ type: 'up', key: control });
      }
    }
  }

  private show(kit: Kit, source: KitLink | Kit, frame: LedFrame): void {
    const before = this.displays.get(source);
    const display = { frame, showsShips: showsShips(kit, frame) };
    this.displays.set(source, display);
    if (this.displayOf(kit) !== display) return;
    if (display.showsShips !== (before?.showsShips ?? false)) this.announce();
    this.emit('frame', kit.kitId, frame);
  }

  private kitOn(link: KitLink): Kit | undefined {
    return this.list().find((kit) => kit.link === link);
  }
}
