#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../../package.json';
import { addAdviseCommand } from './advise/advise';
import { addFlashCommand } from './funkit/flash';
import { addSpliceCommand } from './funkit/splice';
import { addCheckCommand } from './check';
import { addEmulateCommand } from './emulate/emulate';
import { openApp } from './open-app';
import { CliRefusal } from './options';
import { addPlayCommand } from './play/play';

// An installed copy runs with this set, and no program that it starts should inherit it.
delete process.env.ELECTRON_RUN_AS_NODE;

// A reader such as `head` may leave early. `play` then goes on unseen, to complete its records.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const program = new Command('battleships')
  .description(`${description}. With no command, opens the app.`)
  .version(version)
  .option('--browser', 'serve the app to your browser instead of opening a window')
  .option('--run <files...>', 'run one or two programs on virtual kits, and load each new build')
  .showHelpAfterError('(add --help for usage)')
  .action(openApp);

addPlayCommand(program);
addCheckCommand(program);
addAdviseCommand(program);
addEmulateCommand(program);
addSpliceCommand(program);
addFlashCommand(program);

// Left to itself, Commander would read the arguments as an Electron app's, in an installed copy.
program.parseAsync(process.argv).catch((error: unknown) => {
  console.error(error instanceof CliRefusal ? error.message : error);
  process.exitCode = 1;
});
