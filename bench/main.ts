import { Command } from 'commander';
import { benchApp } from './app';
import { benchCoach } from './coach';
import { benchEmulator } from './emulator';
import { benchGuest } from './guest';
import { benchHistory } from './history';
import { benchMirror } from './mirror';
import { OPPONENT_PARTS } from './opponent';
import { benchWorkbench } from './workbench';

interface Options {
  long: boolean;
  programs?: string;
}

const PARTS: Record<string, (options: Options) => Promise<void> | void> = {
  app: benchApp,
  coach: ({ long }) => benchCoach(long),
  emulator: benchEmulator,
  guest: benchGuest,
  history: benchHistory,
  mirror: benchMirror,
  ...OPPONENT_PARTS,
  workbench: benchWorkbench,
};

const command = new Command('npm run bench --')
  .argument('[parts...]', `any of ${Object.keys(PARTS).join(', ')}; the default is all`)
  .option('--long', 'play enough games for the documented strength figures', false)
  .option('--programs <folder>', 'the .hex files that the mirror benchmark splices')
  .action(async (names: string[], options: Options) => {
    for (const name of names.length > 0 ? names : Object.keys(PARTS)) {
      const part = PARTS[name] ?? command.error(`There is no benchmark called ${name}.`);
      await part(options);
    }
  });

void command.parseAsync();
