import { readFile } from 'node:fs/promises';
import type { FlashOrder } from '../../../common/api/commands/flash';
import type { ProgramFile } from '../../../common/api/files';
import {
  CANNOT_SPLICE,
  type FlashStage,
  type SpliceVerdict,
} from '../../../common/api/views/flash';
import { done, ok, refuse, type Refusal, type Result } from '../../../common/result';
import { makeHex, parseHex } from '../../emulator/hex';
import { findFlasher, flashFirmware } from '../../funkit/flash/flash';
import { isOurFirmware } from '../../funkit/flash/our-firmware';
import { STAYED } from '../../funkit/link-problems';
import type { AttachedKits } from '../kits/attached-kits';
import type { Spliced } from '../splicing/splice-program';
import { programIn, readProgramAt } from '../workbench/program-file';
import { FlashedFiles } from './flashed-files';

export interface FlasherOptions {
  /** Splices the agent into a flash image and checks the result, off the main thread. */
  splice(image: Uint8Array, fileName: string): Promise<Result<Spliced, Refusal>>;
  firmwarePath: string;
}

const BUSY: Refusal = {
  code: 'flashing',
  message: 'A board is being flashed. Wait for it to finish.',
};

/** What is written to a board, and the name by which it will greet the app if it is spliced. */
interface Build {
  image: Uint8Array;
  programName?: string;
}

function imageOf(file: ProgramFile): Result<Uint8Array, Refusal> {
  const program = programIn(file);
  return program.ok ? ok(program.value.image) : program;
}

/** Flashes boards, one at a time: with our firmware, or with any program and the agent. */
export class FunkitFlasher {
  readonly files: FlashedFiles;
  private isFlashing = false;
  /** A program is checked as it is chosen, and need not be again as it is flashed. */
  private lastSplice?: { file: ProgramFile; result: Promise<Result<Spliced, Refusal>> };

  constructor(
    private readonly kits: AttachedKits,
    private readonly options: FlasherOptions,
    private readonly closing: AbortSignal,
  ) {
    this.files = new FlashedFiles(kits);
  }

  async check(file: ProgramFile): Promise<Result<SpliceVerdict, Refusal>> {
    const image = imageOf(file);
    if (!image.ok) return image;
    if (isOurFirmware(image.value)) return ok({ kind: 'battleships' });
    const spliced = await this.splice(file, image.value);
    if (!spliced.ok) return ok({ kind: 'refused', problem: spliced.error });
    const { program, flashLeft, ramLeft } = spliced.value;
    return ok({ kind: 'spliced', program, flashLeft, ramLeft });
  }

  async flash(
    order: FlashOrder,
    onStage: (stage: FlashStage) => void,
  ): Promise<Result<void, Refusal>> {
    if (this.isFlashing) return refuse(BUSY);
    this.isFlashing = true;
    return this.flashNow(order, onStage).finally(() => (this.isFlashing = false));
  }

  private async flashNow(
    { kitId, file: chosen, plain }: FlashOrder,
    onStage: (stage: FlashStage) => void,
  ): Promise<Result<void, Refusal>> {
    const flasher = await findFlasher();
    if (!flasher.ok) return flasher;

    onStage('check');
    const file = chosen?.path ? await readProgramAt(chosen.path) : ok(chosen);
    if (!file.ok) return file;
    const build = await this.build(file.value, plain);
    if (!build.ok) return build;

    onStage('bootloader');
    const link = kitId === null ? undefined : this.kits.find(kitId)?.link;
    await link?.enterBootloader();
    // The flasher would erase whichever other board is waiting in its bootloader.
    if (link?.status.state === 'connected') return refuse(STAYED);

    const { image, programName } = build.value;
    const flashed = await flashFirmware(
      makeHex(image),
      (step) => {
        // The board is off the bus by now, and may be back before the last step has ended.
        if (step === 'start' && file.value && programName)
          this.files.expect(programName, file.value);
        onStage(step);
      },
      this.closing,
    );
    if (!flashed.ok) return flashed;
    // A plain program offers no port, so its board's card would wait for ever.
    if (kitId !== null && file.value && plain) this.kits.finder.forget(kitId);
    return done;
  }

  private async build(file: ProgramFile | null, plain: boolean): Promise<Result<Build, Refusal>> {
    const image = file ? imageOf(file) : parseHex(await readFile(this.options.firmwarePath));
    if (!image.ok) return image;
    if (!file || plain || isOurFirmware(image.value)) return ok({ image: image.value });
    const spliced = await this.splice(file, image.value);
    if (!spliced.ok) return refuse({ code: CANNOT_SPLICE, message: spliced.error.message });
    return ok({ image: spliced.value.image, programName: spliced.value.program.name });
  }

  private splice(file: ProgramFile, image: Uint8Array): Promise<Result<Spliced, Refusal>> {
    if (this.lastSplice?.file.name !== file.name || this.lastSplice.file.base64 !== file.base64) {
      this.lastSplice = { file, result: this.options.splice(image, file.name) };
    }
    return this.lastSplice.result;
  }
}
