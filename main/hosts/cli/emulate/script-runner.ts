import { isCrash } from '../../../../common/debugging';
import { PRESS_MS, type BenchSlot } from '../../../../common/kits';
import { done, refuse, type Result } from '../../../../common/result';
import type { Bench, Frames } from '../../../emulator/bench';
import { FateChanges } from '../../../emulator/infrared/fate-changes';
import { LOOK_MS, pictureOf, type Picture } from '../../../emulator/picture';
import { SEND_MS, type ScriptCommand } from '../../../emulator/script-command';
import { InfraredBacklog } from './infrared-backlog';
import { KitOutput } from './kit-output';
import { MirroredBench } from './mirrored-bench';
import { describeMismatch, inspectionAsText, snapshotAsJson, snapshotAsText } from './output';

/** A long wait is taken in steps, so that a program's console keeps up. */
const WAIT_STEP_MS = 100;

/** A bench passes time by itself. Under gdb, that can take any number of stops. */
export interface TimeKeeper {
  run(ms: number): void | Promise<void>;
  watch(ms: number): Frames | Promise<Frames>;
}

/** Carries out a script's commands on a bench, and prints what comes of them. */
export class ScriptRunner {
  private readonly kits: KitOutput[];
  private readonly infrared = new InfraredBacklog();
  private readonly sent = new InfraredBacklog();
  private readonly fates = new FateChanges();

  constructor(
    private readonly bench: Bench,
    private readonly json: boolean,
    private readonly time: TimeKeeper = bench,
  ) {
    this.kits = [...bench.kits].map(([slot, kit]) => new KitOutput(slot, kit, json));
  }

  get noticeCount(): number {
    return this.kits.reduce((count, { notices }) => count + notices.length, 0);
  }

  get crashedSlots(): BenchSlot[] {
    return this.kits.filter(({ notices }) => notices.some(isCrash)).map(({ slot }) => slot);
  }

  /** Refuses if an expectation is not met. */
  async obey(command: ScriptCommand): Promise<Result<void, string>> {
    const { bench } = this;
    switch (command.type) {
      case 'press':
        for (const down of [true, false]) {
          bench.setControl(command.slot, command.control, down);
          await this.time.run(PRESS_MS);
        }
        break;
      case 'hold':
      case 'release':
        bench.setControl(command.slot, command.control, command.type === 'hold');
        break;
      case 'wait':
        await this.wait(command.ms);
        break;
      case 'send':
        for (const byte of command.bytes) {
          this.sent.add(bench.sendInfrared(command.slot, [byte]));
          await this.time.run(SEND_MS);
        }
        break;
      case 'faults':
        bench.setFaults(command.faults);
        break;
      case 'seed':
        bench.reseed(command.seed);
        break;
      case 'show':
        await this.show();
        break;
      case 'inspect':
        this.inspect(command.slot);
        break;
      case 'expect':
        return this.expect(command.slot, command.picture);
    }
    this.updateKits();
    return done;
  }

  finish(): void {
    for (const kit of this.kits) kit.flush();
  }

  /** Passes on what the kits have printed, noticed and sent. */
  updateKits(): void {
    for (const kit of this.kits) kit.update();
    this.infrared.add(this.bench.takeInfrared());
  }

  private async wait(ms: number): Promise<void> {
    for (let left = ms; left > 0; left -= WAIT_STEP_MS) {
      await this.time.run(Math.min(left, WAIT_STEP_MS));
      this.updateKits();
    }
  }

  private async show(): Promise<void> {
    const { bench, fates } = this;
    const frames = await this.time.watch(LOOK_MS);
    this.updateKits();
    const kits = this.kits.flatMap((kit) => {
      const frame = frames[kit.slot];
      const mirror = bench instanceof MirroredBench ? bench.mirrored(kit.slot) : undefined;
      return frame ? [{ ...kit.snapshot(frame), mirror }] : [];
    });
    const [infrared, sent] = [this.infrared.take(), this.sent.take()];
    const snapshot = {
      ms: bench.nowMs,
      kits,
      infrared: infrared.bytes,
      sent: sent.bytes,
      leftOut: infrared.leftOut + sent.leftOut,
      settled: fates.take(),
    };
    console.log(this.json ? snapshotAsJson(snapshot) : snapshotAsText(snapshot));
    fates.follow([...infrared.bytes, ...sent.bytes]);
  }

  private inspect(kit: BenchSlot): void {
    const { diagnostics } = this.bench.kit(kit);
    const inspection = {
      ms: this.bench.nowMs,
      kit,
      ram: diagnostics.ram,
      ...diagnostics.inspect(),
    };
    console.log(this.json ? JSON.stringify(inspection) : inspectionAsText(inspection));
  }

  private async expect(slot: BenchSlot, expected: Picture): Promise<Result<void, string>> {
    const frame = (await this.time.watch(LOOK_MS))[slot];
    this.updateKits();
    const mismatch = frame && describeMismatch(slot, expected, pictureOf(frame));
    return mismatch ? refuse(mismatch) : done;
  }
}
