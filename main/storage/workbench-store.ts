import { z } from 'zod';
import { programFile } from '../../common/api/commands/inputs';
import { BENCH_SLOTS } from '../../common/kits';
import type { DataFolder } from './files/data-folder';
import { makeDocument, parseDocument } from './documents/document';
import { SingleFile, type FileFormat } from './files/single-file';

const workbenchSchema = z.object({
  /** Each virtual kit's program, or null for the bundled firmware. */
  kits: z.partialRecord(z.enum(BENCH_SLOTS), programFile.nullable()),
  /** The id of the process that is running these kits. */
  heldBy: z.int().positive().optional(),
});

export type SavedWorkbench = z.infer<typeof workbenchSchema>;
export type WorkbenchStore = SingleFile<SavedWorkbench>;

const workbenchFormat: FileFormat<SavedWorkbench> = {
  name: 'workbench.json',
  empty: { kits: {} },
  make: (workbench) => makeDocument('workbench', workbench),
  parse: (text) => parseDocument('workbench', workbenchSchema, text),
};

export const openWorkbenchStore = (data: DataFolder): WorkbenchStore =>
  new SingleFile(data, workbenchFormat);
