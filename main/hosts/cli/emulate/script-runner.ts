import { isCrash } from '../../../../common/debugging';
import type { BenchSlot } from '../../../../common/kits';
import { done, refuse, type Result } from '../../../../common/result';
import type { Bench } from '../../../emulator/bench';
import { FateChanges } from '../../../emulator/infrared/fate-changes';
import { LOOK_MS, pictureOf, type Picture } from '../../../emulator/picture';
import { SEND_MS, type ScriptCommand } from '../../../emulator/script-command';
import { InfraredBacklog } from './infrared-backlog';
import { KitOutput } from './kit-output';
import { MirroredBench } from './mirrored-bench';
import { describeMismatch, inspectionAsText, snapshotAsJson, snapshotAsText } from './output';

/** A long wait is taken in steps, so that a program's console keeps up. */
const WAIT_STEP_MS = 100;

/** Carries out a script's commands on a bench, and prints what comes of them. */
export class ScriptRunner {
  private readonly kits: KitOutput[];
  private readonly infrared = new InfraredBacklog();
  private readonly sent = new InfraredBacklog();
  private readonly fates = new FateChanges();

  constructor(
    private readonly bench: Bench,
    private readonly json: boolean,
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
  obey(command: ScriptCommand): Result<void, string> {
    const { bench } = this;
    switch (command.type) {
      case 'press':
        bench.press(command.slot, command.control);
        break;
      case 'hold':
      case 'release':
        bench.setControl(command.slot, command.control, command.type === 'hold');
        break;
      case 'wait':
        this.wait(command.ms);
        break;
      case 'send':
        for (const byte of command.bytes) {
          this.sent.add(bench.sendInfrared(command.slot, [byte]));
          bench.run(SEND_MS);
        }
        break;
      case 'faults':
        bench.setFaults(command.faults);
        break;
      case 'seed':
        bench.reseed(command.seed);
        break;
      case 'show':
        this.show();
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

  private updateKits(): void {
    for (const kit of this.kits) kit.update();
    this.infrared.add(this.bench.takeInfrared());
  }

  private wait(ms: number): void {
    for (let left = ms; left > 0; left -= WAIT_STEP_MS) {
      this.bench.run(Math.min(left, WAIT_STEP_MS));
      this.updateKits();
    }
  }

  private show(): void {
    const { bench, fates } = this;
    const frames = bench.watch(LOOK_MS);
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

  private expect(slot: BenchSlot, expected: Picture): Result<void, string> {
    const frame = this.bench.watch(LOOK_MS)[slot];
    this.updateKits();
    const mismatch = frame && describeMismatch(slot, expected, pictureOf(frame));
    return mismatch ? refuse(mismatch) : done;
  }
}
