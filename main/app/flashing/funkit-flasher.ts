import { readFile } from 'node:fs/promises';
import type { FlashOrder } from '../../../common/api/commands/flash';
import type { ProgramFile } from '../../../common/api/files';
import {
  CANNOT_SPLICE,
  UNBOUNDED_RAM,
  type FlashStage,
  type SpliceVerdict,
} from '../../../common/api/views/flash';
import { done, ok, refuse, type Refusal, type Result } from '../../../common/result';
import { parseHexMemories } from '../../emulator/hex';
import type { Memories } from '../../emulator/program/memories';
import type { Program } from '../../emulator/program/program';
import { flashBoard } from '../../funkit/flash/flash';
import { isOurFirmware } from '../../funkit/flash/our-firmware';
import { TranscribingSystem } from '../../funkit/flash/transcript';
import type { Unbounded } from '../../funkit/splice/reading/functions';
import { sendToBootloader } from '../../funkit/to-bootloader';
import type { AttachedKits } from '../kits/attached-kits';
import { describeUnboundedRam } from '../splicing/messages';
import { isUnbounded, type Spliced } from '../splicing/spliced';
import { programIn, readProgramAt } from '../workbench/program-file';
import { contentsOf, requireProgram } from './flashable';
import { FlashedFiles } from './flashed-files';

export interface FlasherOptions {
  /** Splices the agent into a program and checks the result, off the main thread. */
  splice(program: Program, fileName: string): Promise<Result<Spliced, Refusal>>;
  firmwarePath: string;
}

const NOT_CONNECTED: Refusal = {
  code: 'not-connected',
  message:
    'That board is not connected, so nothing has been erased. Plug it in again, or press its RESET button and flash it as a board that is waiting in its bootloader.',
};

/** What is written to a board, and the name by which it will greet the app if it is spliced. */
interface Build extends Memories {
  programName?: string;
}

function flashableIn(file: ProgramFile): Result<Program, Refusal> {
  const program = programIn(file);
  return program.ok ? requireProgram(program.value, file.name) : program;
}

const unboundedRam = (cause: Unbounded, { symbols }: Program): Refusal => ({
  code: UNBOUNDED_RAM,
  message: describeUnboundedRam(cause, symbols),
});

/** Flashes a board: with our firmware, or with any program and the agent. */
export class FunkitFlasher {
  readonly files: FlashedFiles;
  private lastSystem?: TranscribingSystem;
  /** A program is checked as it is chosen, and need not be again as it is flashed. */
  private lastSplice?: { file: ProgramFile; result: Promise<Result<Spliced, Refusal>> };

  constructor(
    private readonly kits: AttachedKits,
    private readonly options: FlasherOptions,
    private readonly closing: AbortSignal,
  ) {
    this.files = new FlashedFiles(kits);
  }

  /** What dfu-programmer was asked and said in the latest flash. Empty before the first. */
  get lastOutput(): string {
    return this.lastSystem?.transcript ?? '';
  }

  async check(file: ProgramFile): Promise<Result<SpliceVerdict, Refusal>> {
    const plain = flashableIn(file);
    if (!plain.ok) return plain;
    if (isOurFirmware(plain.value.image)) return ok({ kind: 'battleships' });
    const spliced = await this.splice(file, plain.value);
    if (!spliced.ok) return ok({ kind: 'refused', problem: spliced.error });
    const { program, flashLeft, ramLeft } = spliced.value;
    if (!isUnbounded(ramLeft)) return ok({ kind: 'spliced', program, flashLeft, ramLeft });
    return ok({ kind: 'refused', problem: unboundedRam(ramLeft, plain.value) });
  }

  async flash(
    order: FlashOrder,
    onStage: (stage: FlashStage) => void,
  ): Promise<Result<void, Refusal>> {
    const { kitId, file: chosen, plain } = order;
    const file = chosen?.path ? await readProgramAt(chosen.path) : ok(chosen);
    if (!file.ok) return file;
    const build = await this.build(file.value, order);
    if (!build.ok) return build;

    const link = kitId === null ? null : this.kits.find(kitId)?.link;
    if (link !== null && link?.status.state !== 'connected') return refuse(NOT_CONNECTED);

    onStage('bootloader');
    const { programName } = build.value;
    const onStep = (step: FlashStage): void => {
      // The board is off the bus by now, and may be back before the last step has ended.
      if (step === 'start' && file.value && programName) this.files.expect(programName, file.value);
      onStage(step);
    };
    const enterBootloader = link && (() => sendToBootloader(link));
    this.lastSystem = new TranscribingSystem();
    const flashed = await flashBoard(
      { ...contentsOf(build.value), enterBootloader, onStep, signal: this.closing },
      this.lastSystem,
    );
    if (!flashed.ok) return flashed;
    // A plain program offers no port, so its board's card would wait for ever.
    if (kitId !== null && file.value && plain) this.kits.finder.forget(kitId);
    return done;
  }

  private async build(
    file: ProgramFile | null,
    { plain, allowUnboundedRam }: FlashOrder,
  ): Promise<Result<Build, Refusal>> {
    if (!file) return parseHexMemories(await readFile(this.options.firmwarePath));
    const chosen = flashableIn(file);
    if (!chosen.ok || plain || isOurFirmware(chosen.value.image)) return chosen;
    const spliced = await this.splice(file, chosen.value);
    if (!spliced.ok) return refuse({ code: CANNOT_SPLICE, message: spliced.error.message });
    const { image, program, ramLeft } = spliced.value;
    if (isUnbounded(ramLeft) && !allowUnboundedRam) {
      return refuse(unboundedRam(ramLeft, chosen.value));
    }
    return ok({ image, eeprom: chosen.value.eeprom, programName: program.name });
  }

  private splice(file: ProgramFile, program: Program): Promise<Result<Spliced, Refusal>> {
    if (this.lastSplice?.file.name !== file.name || this.lastSplice.file.base64 !== file.base64) {
      this.lastSplice = { file, result: this.options.splice(program, file.name) };
    }
    return this.lastSplice.result;
  }
}
