// A host that saves without pause until it is killed, and reports each save once it has resolved.
// Arguments: the data folder, and the number of its first game.
import { writeSync } from 'node:fs';
import { outcomeOf } from '../../engine/game';
import { openStorage, type Storage } from '../storage';
import { sampleGame, sampleLayout } from './samples';

/** So few saves make a game that kills also land on its first and its last. */
const MOVES_PER_SAVE = 20;

function acknowledge(storage: Storage, report: string): void {
  const { unsaved } = storage.status();
  if (unsaved) throw new Error(unsaved.message);
  writeSync(1, `${report}\n`);
}

async function saveForever(folder: string, first: number): Promise<void> {
  const storage = await openStorage(folder);
  for (let n = first; ; n++) {
    for (let moves = 0, isOver = false; !isOver; moves += MOVES_PER_SAVE) {
      const saved = sampleGame(n, moves);
      await storage.games.save(saved);
      acknowledge(storage, `game ${n} ${moves}`);
      await storage.layouts.save(sampleLayout(n, String(moves)));
      acknowledge(storage, `layout ${n} ${moves}`);
      await storage.settings.update({ playerName: `${n} ${moves}` });
      acknowledge(storage, `settings ${n} ${moves}`);
      isOver = outcomeOf(saved.game) !== null;
    }
  }
}

void saveForever(process.argv[2]!, Number(process.argv[3]));
