import type { ProgramFile } from '../../common/api/files';
import type { ProgramView } from '../../common/api/views/bench';
import type { KitOfKind } from '../../common/api/views/kits';
import { virtualKitsIn } from '../../common/kit-traits';
import { BENCH_SLOTS, type BenchSlot } from '../../common/kits';
import { ok, refuse, type Refusal, type Result } from '../../common/result';
import { attempt, pathOf } from '../state/bridge.svelte';
import { chooseFile, readFile } from '../lib/files';
import { go } from '../state/navigation.svelte';
import { toast } from '../state/notices.svelte';
import { session } from '../state/session.svelte';
import { mayEndGames } from './ending-games';

/** For the system's file dialog. */
export const PROGRAM_TYPES = '.out,.elf,.hex,.ihex';

const SOURCE_FILE = /\.(c|h|cpp|s)$|^makefile$/i;
const ELF_SIGNATURE = '\x7fELF';

/** A linker's output may have any name, so it is also known by its first bytes. */
export async function isProgram(file: File): Promise<boolean> {
  if (/\.(elf|i?hex)$/i.test(file.name)) return true;
  const start = file.slice(0, ELF_SIGNATURE.length).text();
  return (await start.catch(() => '')) === ELF_SIGNATURE;
}

export async function readProgramFile(file: File): Promise<Result<ProgramFile, Refusal>> {
  if (SOURCE_FILE.test(file.name)) {
    const message = `${file.name} is source code. Build it with make, and use the .out file that this makes.`;
    return refuse({ code: 'source-code', message });
  }
  const read = await readFile(file);
  return read.ok ? ok({ ...read.value, modifiedAt: file.lastModified, path: pathOf(file) }) : read;
}

/** For a file that is used at once: if it cannot be read, a toast says why. */
export async function withProgramFile(
  file: File,
  use: (program: ProgramFile) => unknown,
): Promise<void> {
  const read = await readProgramFile(file);
  if (read.ok) await use(read.value);
  else toast(read.error.message, { tone: 'problem' });
}

export const chooseProgram = (use: (program: ProgramFile) => unknown): void =>
  chooseFile((file) => withProgramFile(file, use), PROGRAM_TYPES);

const kitIn = (slot: BenchSlot): KitOfKind<'virtual'> | undefined =>
  virtualKitsIn(session.kits.kits).find((kit) => kit.virtual.slot === slot);

/** All but the one that a physical board stands in. */
const virtualSlots = (): BenchSlot[] =>
  BENCH_SLOTS.filter((slot) => slot !== session.kits.facing?.slot);

export const freeSlots = (): BenchSlot[] => virtualSlots().filter((slot) => !kitIn(slot));

export function addVirtualKits(count: number): void {
  void attempt('bench:load', { slots: freeSlots().slice(0, count), file: null });
}

/** Without a slot, a program goes on both kits, since most are written for a pair. */
export const loadProgram = (chosen: File, slot?: BenchSlot): Promise<void> =>
  withProgramFile(chosen, async (file) => {
    const slots = slot ? [slot] : virtualSlots();
    const mayLoad = await mayEndGames(slots.map(kitIn));
    if (mayLoad && (await attempt('bench:load', { slots, file })).ok && !slot) {
      await go({ section: 'funkits' });
    }
  });

/** One on each kit, in the order given. */
export async function loadPrograms(files: File[]): Promise<void> {
  const slots = virtualSlots();
  if (files.length > slots.length) {
    toast('There are more programs than virtual kits. Drop one for each kit.', { tone: 'problem' });
    return;
  }
  if (!(await go({ section: 'funkits' }))) return;
  for (const [index, file] of files.entries()) await loadProgram(file, slots[index]);
}

export async function loadFirmware(slot: BenchSlot): Promise<void> {
  if (await mayEndGames([kitIn(slot)])) await attempt('bench:load', { slots: [slot], file: null });
}

/** The slots that are free, or hold some other program. */
export const slotsWithout = ({ name, builtAt }: ProgramView): BenchSlot[] =>
  BENCH_SLOTS.filter((slot) => {
    const other = kitIn(slot)?.virtual;
    if (!other) return freeSlots().includes(slot);
    return other.program?.name !== name || other.program.builtAt !== builtAt;
  });

export async function copyProgram(from: BenchSlot, to: BenchSlot): Promise<void> {
  if (await mayEndGames([kitIn(to)])) await attempt('bench:copy', { from, to });
}

export async function restartKits(): Promise<void> {
  if (await mayEndGames(BENCH_SLOTS.map(kitIn))) await attempt('bench:restart');
}

export async function playScript(): Promise<void> {
  if (await mayEndGames(BENCH_SLOTS.map(kitIn))) await attempt('bench:play-script', true);
}
