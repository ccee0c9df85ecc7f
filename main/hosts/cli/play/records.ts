import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { bySide, SIDES, type Pair } from '../../../../common/shots';
import type { SavedGame } from '../../../engine/saved-game';
import { printable } from '../../../formats/printable';
import { makeRecord } from '../../../formats/record';
import { errorCode } from '../../../storage/files/disk';
import { isPlainFile } from '../../../storage/files/reading';
import { CliRefusal } from '../options';
import { isSameFile } from '../same-file';
import { writeOutput } from '../write-output';

export const recordPaths = (folder: string, suffix = ''): Pair<string> =>
  bySide((side) => join(folder, `player-${side + 1}${suffix}.txt`));

/** `player-1.txt` is a natural name for a fleet file, too. */
export async function refuseToOverwrite(fleetFile: string, folder: string): Promise<void> {
  const clashes = await Promise.all(recordPaths(folder).map((path) => isSameFile(path, fleetFile)));
  if (clashes.includes(true)) {
    throw new CliRefusal(
      `${printable(fleetFile)}: A record would be written over this fleet file. Name another folder for the records with --out.`,
    );
  }
}

const cannotWrite = (folder: string, error: unknown): CliRefusal =>
  new CliRefusal(
    `The records cannot be written to ${printable(folder)} (${errorCode(error)}). Name a writable folder with --out.`,
  );

async function writeBoth(saved: SavedGame, folder: string): Promise<void> {
  for (const side of SIDES) await writeOutput(recordPaths(folder)[side], makeRecord(saved, side));
}

/** `player-1-game-3.txt` and its partner, with the first number that neither has yet. */
function earlierRecordPaths(folder: string): Pair<string> {
  for (let game = 1; ; game++) {
    const paths = recordPaths(folder, `-game-${game}`);
    if (!paths.some(existsSync)) return paths;
  }
}

/** Writes a new game's records. The last game's are renamed, and put back if the writing fails. */
export async function startRecords(saved: SavedGame, folder: string): Promise<void> {
  const [newest, earlier] = [recordPaths(folder), earlierRecordPaths(folder)];
  const present = SIDES.filter((side) => isPlainFile(newest[side]));
  try {
    await mkdir(folder, { recursive: true });
    for (const side of present) await rename(newest[side], earlier[side]);
    await writeBoth(saved, folder);
  } catch (error) {
    await Promise.allSettled(present.map((side) => rename(earlier[side], newest[side])));
    throw cannotWrite(folder, error);
  }
}

export const updateRecords = (saved: SavedGame, folder: string): Promise<void> =>
  writeBoth(saved, folder).catch((error: unknown) => Promise.reject(cannotWrite(folder, error)));
