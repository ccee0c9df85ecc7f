import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { KitSignal } from '../../../common/live/signals';
import type { Program } from '../../emulator/program/program';
import type { Storage } from '../../storage/storage';
import { reportOfOriginal, type InfraredReport } from '../following/followed-game';
import type { Log } from '../handlers';
import type { AttachedKits } from '../kits/attached-kits';
import type { Facing } from '../kits/facing';
import type { BenchKit, Kit } from '../kits/kit';
import type { VirtualKits } from '../workbench/virtual-kits';
import { Original, type KitWires } from './original';

export interface OriginalsOptions {
  /** `behavesAsOriginal`, off the main thread. */
  recognise(program: Program): Promise<boolean>;
  storage: Pick<Storage, 'settings'>;
  log: Log;
}

function wiresOf(kit: Kit): KitWires {
  if (kit.kind === 'virtual') {
    return {
      setKey: kit.setControl,
      sendInfrared: kit.sendInfrared,
      restart() {
        for (const down of [true, false]) kit.setControl('reset', down);
      },
    };
  }
  const { link } = kit;
  return {
    setKey: (key, down) => void link.send({ type: down ? 'down' : 'up', key }),
    sendInfrared: (byte) => link.sendInfrared(byte),
    // Asked each time, since the board may be flashed again.
    get restart() {
      return link.mirrored?.isOldAgent === false ? () => link.restartProgram() : undefined;
    },
  };
}

/**
 * Finds the kits that run the original Battleships. Every program is watched as if it were, from its
 * start, so that nothing has been missed by the time that it is recognised.
 */
export class Originals extends EventEmitter<{
  report: [kit: Kit, report: InfraredReport | undefined];
}> {
  /** By a physical kit's link, or by a virtual kit, which lasts for one run of a program. */
  private readonly watchers = new WeakMap<object, Original>();
  private readonly tried = new WeakSet<BenchKit>();
  /** Both virtual kits are often given one program. */
  private lastTrial?: { image: Uint8Array; verdict: Promise<boolean> };

  constructor(
    private readonly kits: AttachedKits,
    private readonly bench: VirtualKits,
    private readonly facing: Facing,
    private readonly options: OriginalsOptions,
  ) {
    super();
    kits.on('signal', (kit, signal) => this.pass(kit, signal));
    kits.on('report', (kit, link) => {
      if (kit.kind === 'virtual') return;
      if (!link.mirrored) this.watchers.get(link)?.forget();
      this.judgeBoard(kit);
    });
    kits.on('changed', () => this.isolateBench());
    facing.on('changed', () => this.isolateBench());
    bench.on('rewound', () => {
      for (const kit of kits.list()) this.watchers.get(kit)?.forget();
    });
    bench.on('relayed', (bytes) => {
      const board = facing.current && kits.find(facing.current.kitId);
      if (!board) return;
      for (const byte of bytes) this.watcherOf(board).receive({ kind: 'arrived', byte });
    });
  }

  /** Takes its owner's word for a board that an earlier release flashed. */
  async declare(kit: Kit, isOriginal: boolean): Promise<void> {
    const { settings } = this.options.storage;
    const name = kit.link?.mirrored?.program.name;
    const others = Object.entries(settings.get().originalBoards).filter(([id]) => id !== kit.kitId);
    const own = isOriginal && name !== undefined ? { [kit.kitId]: name } : {};
    await settings.update({ originalBoards: { ...Object.fromEntries(others), ...own } });
    this.judgeBoard(kit);
  }

  /** Whether the bytes that reach this kit go unseen, unless the kit that sent them is attached. */
  private isHalfHeard({ kind, kitId, link }: Kit): boolean {
    const isFaced = this.facing.current?.kitId === kitId;
    return kind === 'physical' && link.mirrored?.isOldAgent === true && !isFaced;
  }

  private report(kit: Kit, original: Original): void {
    // Until such a board has made a move, nothing says that it ever will be heard to.
    const isUnproven = this.isHalfHeard(kit) && original.game.moves.length === 0;
    this.emit('report', kit, isUnproven ? undefined : reportOfOriginal(original));
  }

  private pass(kit: Kit, signal: KitSignal): void {
    const watcher = this.watcherOf(kit);
    watcher.receive(signal);
    if (kit.kind === 'virtual') {
      if (watcher.game.phase === 'placing' && !this.tried.has(kit)) {
        this.tryProgram(kit).catch(this.options.log.error);
      }
    } else if (signal.kind === 'sent' && !watcher.isAgainstApp) {
      for (const other of this.kits.list()) {
        if (other.kitId === kit.kitId || !this.isHalfHeard(other)) continue;
        const listener = this.watcherOf(other);
        if (!listener.isAgainstApp) listener.receive({ kind: 'arrived', byte: signal.byte });
      }
    }
  }

  private watcherOf(kit: Kit): Original {
    const key = kit.kind === 'virtual' ? kit : kit.link;
    const known = this.watchers.get(key);
    if (known) return known;
    const watcher = new Original(wiresOf(kit));
    this.watchers.set(key, watcher);
    let told = watcher.game;
    watcher.on('changed', () => {
      if (this.kits.find(kit.kitId)?.original !== watcher) return;
      const isNews = watcher.game !== told;
      told = watcher.game;
      if (isNews) this.report(kit, watcher);
      this.kits.announce();
    });
    return watcher;
  }

  /** A board's program was tried when it was spliced. */
  private judgeBoard(kit: Kit): void {
    const mirrored = kit.link?.mirrored;
    const declaredName = this.options.storage.settings.get().originalBoards[kit.kitId];
    const isDeclared = mirrored?.isOldAgent === true && mirrored.program.name === declaredName;
    this.settle(kit, mirrored?.isOriginal === true || isDeclared);
  }

  /** Few other programs show a ship being placed, so few are ever tried. */
  private async tryProgram(kit: BenchKit): Promise<void> {
    this.tried.add(kit);
    const { image } = kit.program;
    if (!this.lastTrial || !isDeepStrictEqual(this.lastTrial.image, image)) {
      this.lastTrial = { image, verdict: this.options.recognise(kit.program) };
    }
    const isOriginal = await this.lastTrial.verdict;
    if (this.kits.find(kit.kitId) === kit) this.settle(kit, isOriginal);
  }

  private settle(kit: Kit, isOriginal: boolean): void {
    const original = isOriginal ? this.watcherOf(kit) : undefined;
    if (this.kits.find(kit.kitId)?.original === original) return;
    this.kits.setOriginal(kit, original);
    if (original && original.game.phase !== 'unknown') this.report(kit, original);
    this.kits.announce();
  }

  /** An original that plays the app still sends and heeds infrared, which its partner must not share. */
  private isolateBench(): void {
    const facedId = this.facing.current?.kitId;
    const isolated = this.kits
      .list()
      .some(
        ({ kind, kitId, original }) =>
          (kind === 'virtual' || kitId === facedId) && original?.isAgainstApp,
      );
    if (isolated !== this.bench.settings.isolated) this.bench.configure({ isolated });
  }
}
