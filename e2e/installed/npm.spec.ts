import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { name, version } from '../../package.json';
import { ROOT } from '../support/hosts';
import { expectBright, kitBoard } from '../support/kit-steps';
import { expectGuestPage } from '../support/phone';
import { click, openSection } from '../support/steps';
import { makeScratchFolder, removeFolder, run, withWindow } from './programs';
import { expectSubcommands } from './subcommands';

const IS_WINDOWS = process.platform === 'win32';

let cwd: string;
test.beforeEach(() => void (cwd = makeScratchFolder()));
test.afterEach(() => removeFolder(cwd));
test.describe.configure({ timeout: 900_000 });

async function installGlobally(...what: string[]): Promise<void> {
  const quietly = ['--prefer-offline', '--no-audit', '--no-fund'];
  await run('npm', ['install', '--global', `--prefix=${cwd}`, ...quietly, ...what], { cwd });
}

async function expectWorkingCopy(): Promise<void> {
  const command = join(cwd, IS_WINDOWS ? '' : 'bin', 'battleships');
  const installed = join(cwd, IS_WINDOWS ? '' : 'lib', 'node_modules', name);
  const battleships = (args: string[], input?: string) => run(command, args, { cwd, input });

  await expectSubcommands(battleships, join(installed, 'resources', 'fleets', 'classic-1.txt'));
  expect(readFileSync(join(installed, 'out', 'THIRD-PARTY-NOTICES.txt'), 'utf8')).toMatch(/avr8js/);

  const env = {
    // Without this shortcut, the copy must find Electron through its own peer dependency.
    ELECTRON_EXEC_PATH: undefined,
    BROWSER: 'none',
    NODE_OPTIONS: `--require ${JSON.stringify(join(__dirname, 'debuggable.cjs'))}`,
  };
  await withWindow(command, [], { cwd, env }, async (page) => {
    expect(page.url()).toContain(pathToFileURL(installed).href);
    await openSection(page, 'Funkits');
    await click(page, 'Add a virtual kit');
    await expectBright(kitBoard(page, 'Virtual kit A'), 'A7 B7 C7 D7');
    await openSection(page, 'Play');
    await expectGuestPage(page);
  });
}

test('installed from `npm pack`, the command opens the app and its subcommands work', async () => {
  await run('npm', ['pack', `--pack-destination=${cwd}`], { cwd: ROOT });
  await installGlobally(join(cwd, `${name}-${version}.tgz`));
  await expectWorkingCopy();
});

test('installed from a git URL, the command opens the app and its subcommands work', async () => {
  // A repository of the files as they are now, committed or not.
  const repository = join(cwd, 'source.git');
  const git = (...args: string[]) =>
    run('git', [`--git-dir=${repository}`, `--work-tree=${ROOT}`, ...args], { cwd: ROOT });
  const author = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await run('git', ['init', '--bare', repository], { cwd });
  await git('add', '--all');
  await git(...author.flatMap((setting) => ['-c', setting]), 'commit', '--no-verify', '-m', 'All');

  await installGlobally(
    '--install-links',
    '--allow-git=all',
    `git+${pathToFileURL(repository).href}`,
  );
  await expectWorkingCopy();
});
