// The app laid out as the Windows installer lays it out, under Wine. No Electron for Windows is in
// reach, so Windows' Node takes the executable's place: it is all that `battleships.cmd` uses.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, openSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { productName } from '../../package.json';
import { makeScratchFolder, removeFolder } from '../installed/programs';
import { LOOPBACK_ONLY, ROOT } from '../support/hosts';

/** scripts/lib/tools.mjs puts it here. */
const WINDOWS_NODE = join(ROOT, '.cache', 'windows-node', 'node.exe');

const INSTALL_FOLDER = `C:\\Program Files\\${productName}`;

/** The user's own files are here, where every path has spaces and accents. */
export const DOCUMENTS = 'C:\\Zoë Müller\\Mes pièces';

interface Started {
  child: ChildProcess;
  output(): string;
  errors(): string;
}

export class WindowsApp {
  private readonly prefix = makeScratchFolder();
  private runs = 0;

  private readonly env = {
    ...process.env,
    ...LOOPBACK_ONLY,
    BROWSER: 'none',
    LC_ALL: 'C.UTF-8',
    WINEPREFIX: this.prefix,
    WINEPATH: INSTALL_FOLDER,
    WINEDEBUG: '-all',
    // Wine would otherwise offer to download Mono and Gecko, and add itself to the desktop's menus.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=',
  };

  constructor() {
    // A server that stays up spares each command the starting of Windows' services.
    this.wineTool('wineserver', '--persistent');
    this.wineTool('wine', 'winecfg', '-v', 'win10');

    const folder = this.unixPath(INSTALL_FOLDER);
    const app = join(folder, 'resources', 'app.asar');
    cpSync(join(ROOT, 'out'), join(app, 'out'), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(app, 'node_modules'));
    symlinkSync(join(ROOT, 'resources'), join(folder, 'resources', 'resources'));
    symlinkSync(WINDOWS_NODE, join(folder, `${productName}.exe`));
    cpSync(join(ROOT, 'scripts', 'launchers', 'battleships.cmd'), join(folder, 'battleships.cmd'));
    mkdirSync(this.unixPath(DOCUMENTS), { recursive: true });
  }

  unixPath(windowsPath: string): string {
    return join(this.prefix, 'drive_c', ...windowsPath.split('\\').slice(1));
  }

  /** Gives the command's standard output, and fails the test unless it exits with `status`. */
  async run(args: string[], input = '', status = 0): Promise<string> {
    const { child, output, errors } = this.start(args, input);
    expect((await once(child, 'exit'))[0], `${args.join(' ')}\n${errors()}`).toBe(status);
    return output();
  }

  /** Lends out the address of the browser host, and then ends the host as a power cut would. */
  async serve(dataFolder: string, use: (address: string) => Promise<void>): Promise<void> {
    const { child, output } = this.start(['--browser'], '', { BATTLESHIPS_DATA_DIR: dataFolder });
    const exited = once(child, 'exit');
    try {
      await expect.poll(output, { timeout: 120_000 }).toContain('http');
      await use(/http\S+/.exec(output())![0]);
    } finally {
      this.wineTool('wine', 'taskkill', '/f', '/im', `${productName}.exe`);
      await exited;
    }
  }

  /** Wine makes its own links as it starts, so this must come after that. */
  attachPort(name: string, terminal: string): void {
    symlinkSync(terminal, join(this.prefix, 'dosdevices', name.toLowerCase()));
  }

  /** Ends the processes of this Wine prefix, and of no other. */
  remove(): void {
    this.wineTool('wineserver', '--kill');
    removeFolder(this.prefix);
  }

  private wineTool(command: string, ...args: string[]): void {
    execFileSync(command, args, { env: this.env, stdio: 'ignore' });
  }

  /** The standard streams are files, since Windows' Node cannot use a Unix pipe. */
  private start(args: string[], input: string, env: NodeJS.ProcessEnv = {}): Started {
    const stream = (name: string) => join(this.prefix, `${name}-${this.runs}`);
    const [stdin, stdout, stderr] = [stream('in'), stream('out'), stream('errors')];
    this.runs++;
    writeFileSync(stdin, input);
    const child = spawn('wine', ['cmd', '/c', 'battleships', ...args], {
      cwd: this.unixPath(DOCUMENTS),
      env: { ...this.env, ...env },
      stdio: [openSync(stdin, 'r'), openSync(stdout, 'w'), openSync(stderr, 'w')],
    });
    const reader = (path: string) => () => readFileSync(path, 'utf8');
    return { child, output: reader(stdout), errors: reader(stderr) };
  }
}
