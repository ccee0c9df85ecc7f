import type { ProgramFile } from '../../../common/api/files';
import type { VirtualKitView } from '../../../common/api/views/bench';
import type { KitNotice, KitStatus } from '../../../common/debugging';
import { virtualKitId, type BenchSlot } from '../../../common/kits';
import type { Program } from '../../emulator/program/program';
import { kitName, type BenchKit } from '../kits/kit';
import { folderOf } from './source-text';

export interface LoadedProgram {
  slot: BenchSlot;
  /** Null for the bundled firmware. */
  file: ProgramFile | null;
  program: Program;
  /** Why the file on disk is not what runs. */
  problem: string | null;
  /** A source file that has been saved since the build. */
  newerSource: string | null;
}

/** One run of a program in one slot. Loading a program, even the same one, makes a new kit. */
export interface VirtualKit extends BenchKit, LoadedProgram {
  notices: KitNotice[];
  status: KitStatus | null;
}

const viewOf = ({
  slot,
  file,
  program,
  problem,
  newerSource,
  notices,
  status,
}: VirtualKit): VirtualKitView => ({
  slot,
  program: file && {
    name: file.name,
    builtAt: file.modifiedAt,
    path: file.path,
    folder: folderOf(file, program),
    newerSource,
    problem,
    hasSymbols: program.symbols !== null,
  },
  notices,
  status,
});

export function createVirtualKit(
  { slot, file, program, problem, newerSource }: LoadedProgram,
  controls: Pick<BenchKit, 'setControl' | 'sendInfrared' | 'switchOff'>,
): VirtualKit {
  const kit: VirtualKit = {
    kind: 'virtual',
    kitId: virtualKitId(slot),
    name: kitName(virtualKitId(slot)),
    slot,
    file,
    program,
    problem,
    newerSource,
    notices: [],
    status: null,
    ...controls,
    describe: () => viewOf(kit),
  };
  return kit;
}
