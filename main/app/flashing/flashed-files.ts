import type { ProgramFile } from '../../../common/api/files';
import type { AttachedKits } from '../kits/attached-kits';
import { readProgramAt } from '../workbench/program-file';

interface Flashed {
  programName: string;
  file: ProgramFile;
}

/** Which file each board's program came from, for flashing it again or running it beside the board. */
export class FlashedFiles {
  private readonly byKit = new Map<string, Flashed>();
  private expected?: Flashed & { others: string[] };

  constructor(private readonly kits: AttachedKits) {
    kits.on('report', ({ kitId, kind }, { status, mirrored }) => {
      if (kind === 'virtual' || status.state !== 'connected') return;
      const { expected } = this;
      const running = mirrored?.program.name;
      if (expected && expected.programName === running && !expected.others.includes(kitId)) {
        this.byKit.set(kitId, expected);
        this.expected = undefined;
      } else if (this.byKit.get(kitId)?.programName !== running) {
        this.byKit.delete(kitId);
      }
    });
  }

  /** A bootloader does not say which board it is, so this is the next to connect with that name. */
  expect(programName: string, file: ProgramFile): void {
    const others = this.kits.list().flatMap(({ kitId, link }) => (link?.mirrored ? kitId : []));
    this.expected = { programName, file, others };
  }

  /** As it is on disk now, where that can be read. Null once the board runs something else. */
  async latestOf(kitId: string): Promise<ProgramFile | null> {
    const file = this.byKit.get(kitId)?.file ?? null;
    const latest = file?.path ? await readProgramAt(file.path) : undefined;
    return latest?.ok ? latest.value : file;
  }
}
