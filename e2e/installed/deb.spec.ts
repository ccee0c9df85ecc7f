// Installs the deb on this machine with apt, as root, and uses it as the user `nobody`.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { splicedProgram } from '../../main/funkit/splice/agent';
import { ModelUsb } from '../../main/funkit/testing/bootloader-model';
import { signallerHex } from '../../main/funkit/testing/signaller';
import { startSimavrKit } from '../../main/funkit/testing/simavr-kit';
import { readImage } from '../../main/testing/firmware-image';
import { name } from '../../package.json';
import { choosePort, expectBright, kitBoard, press } from '../support/kit-steps';
import { button, click, openSection, pickFile } from '../support/steps';
import { DEB, DEBIAN_ARCH } from './packaging';
import { makeScratchFolder, removeFolder, run, withWindow, type Circumstances } from './programs';
import { expectSubcommands } from './subcommands';

const APP = `/usr/lib/${name}`;
const APPARMOR_LINK = `/etc/apparmor.d/${name}`;
const LEFT_BY_OLD_VERSION = `${APP}/left-by-an-old-version`;
const NOBODY = 65534;
const AS_NOBODY = [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];

let home: string;
let usb: ModelUsb;
let session: Circumstances;

const asRoot = (command: string, ...args: string[]) => run(command, args, { cwd: home });

const apt = (...args: string[]) =>
  asRoot('apt-get', '--yes', '--no-install-recommends', '-oDPkg::Lock::Timeout=300', ...args);

const battleships = (args: string[], input?: string) =>
  run('setpriv', [...AS_NOBODY, 'battleships', ...args], {
    cwd: home,
    env: { ...session.env, DISPLAY: undefined },
    input,
  });

const withApp = (flags: string[], use: (page: Page) => Promise<void>) =>
  withWindow('setpriv', [...AS_NOBODY, name, '--remote-debugging-port=0', ...flags], session, use);

/** The kernel's word that the page's process is an ordinary user's, and is in Chromium's sandbox. */
async function expectSandboxed(page: Page): Promise<void> {
  const browser = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const renderer = processInfo.find(({ type }) => type === 'renderer')!;
  const status = readFileSync(`/proc/${renderer.id}/status`, 'utf8');
  const pidNamespaces = (text: string) => /^NSpid:(.*)/m.exec(text)![1]!.split('\t').length;
  expect(status).toMatch(new RegExp(`^Uid:\t${NOBODY}\t`, 'm'));
  expect(status).toMatch(/^Seccomp:\t2$/m);
  expect(pidNamespaces(status)).toBeGreaterThan(
    pidNamespaces(readFileSync('/proc/self/status', 'utf8')),
  );
}

/** A package with our name and scripts, an earlier version, and one file that ours does not have. */
async function buildOldVersion(): Promise<string> {
  const stage = join(home, 'old');
  mkdirSync(join(stage, APP), { recursive: true });
  writeFileSync(join(stage, LEFT_BY_OLD_VERSION), '');
  await asRoot('dpkg-deb', '--control', DEB, join(stage, 'DEBIAN'));
  writeFileSync(join(stage, 'DEBIAN', 'md5sums'), '');
  writeFileSync(
    join(stage, 'DEBIAN', 'control'),
    `Package: ${name}\nVersion: 0.1\nArchitecture: ${DEBIAN_ARCH}\nMaintainer: Test\nDescription: Old\n`,
  );
  await asRoot('dpkg-deb', '--build', stage, `${stage}.deb`);
  return `${stage}.deb`;
}

test.describe('the deb', () => {
  test.describe.configure({ mode: 'serial', timeout: 600_000 });

  test.beforeAll(() => {
    expect(existsSync(APP), `This test would remove your own ${name}.`).toBe(false);
    home = makeScratchFolder();
    usb = new ModelUsb(join(home, 'usb'));
    const XAUTHORITY = join(home, '.Xauthority');
    if (process.env.XAUTHORITY) cpSync(process.env.XAUTHORITY, XAUTHORITY);
    execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, home]);
    const env = {
      HOME: home,
      XAUTHORITY,
      PATH: `${usb.folder}${delimiter}/usr/bin`,
      XDG_DATA_HOME: undefined,
      BATTLESHIPS_DATA_DIR: undefined,
    };
    session = { cwd: home, env };
  });

  test.afterAll(async () => {
    if (!home) return;
    if (existsSync(APP)) await apt('purge', name);
    removeFolder(home);
  });

  test('upgrades an older version, and puts each part in its place', async () => {
    await apt('install', await buildOldVersion());
    expect(existsSync(LEFT_BY_OLD_VERSION)).toBe(true);
    await apt('install', DEB);
    expect(existsSync(LEFT_BY_OLD_VERSION)).toBe(false);

    await asRoot('desktop-file-validate', `/usr/share/applications/${name}.desktop`);
    expect(existsSync(`/usr/share/icons/hicolor/scalable/apps/${name}.svg`)).toBe(true);
    expect(readFileSync(`/usr/lib/udev/rules.d/70-${name}.rules`, 'utf8')).toContain('uaccess');
    expect(statSync(`${APP}/chrome-sandbox`)).toMatchObject({ uid: 0, mode: 0o104755 });
    expect(readFileSync(`${APP}/apparmor-profile`, 'utf8')).toContain(` ${APP}/${name} `);
    expect(existsSync(APPARMOR_LINK)).toBe(existsSync('/etc/apparmor.d/abi/4.0'));
  });

  test('has subcommands that need no display', async () => {
    await expectSubcommands(battleships, `${APP}/resources/resources/fleets/classic-1.txt`);
    const funkit = usb.addBoard().enterBootloader();
    await battleships(['flash']);
    expect(funkit.image).toEqual(readImage());
  });

  test('an ordinary user flashes a program, and sees it mirrored in the sandboxed window', async () => {
    const funkit = usb.addBoard().enterBootloader();
    const [program, port] = [join(home, 'signaller.hex'), join(home, 'tty')];
    writeFileSync(program, signallerHex());

    await withApp([], async (page) => {
      await expectSandboxed(page);
      await openSection(page, 'Funkits');
      await click(page, 'Flash a board');
      await pickFile(page, button(page, 'Choose a file'), program);
      await click(page, 'Erase and flash');
      await click(page, 'Done');
      expect(funkit.isStarted).toBe(true);
      expect(splicedProgram(funkit.image)?.name).toBe('signaller');

      // The bytes that dfu-programmer wrote now run on simavr, whose port is given to the user as
      // the udev rule would give it.
      const kit = await startSimavrKit(port, { image: funkit.saveImage() });
      try {
        await asRoot('chown', `${NOBODY}`, port);
        await choosePort(page, port);
        const mirror = kitBoard(page, 'Funkit');
        await expectBright(mirror, 'C4');
        await press(mirror, 'North');
        await expectBright(mirror, 'C3');
      } finally {
        await kit.kill();
      }
    });
  });

  test('is sandboxed by its helper where there are no user namespaces', () =>
    withApp(['--disable-namespace-sandbox'], expectSandboxed));

  test('refuses to run unsandboxed when an AppImage’s start script asks it to', async () => {
    const env = { ...session.env, APPDIR: APP, DISPLAY: undefined };
    const line = `setpriv ${AS_NOBODY.join(' ')} ${name} --no-sandbox 2>&1 || true`;
    expect(await run('sh', ['-c', line], { cwd: home, env })).toContain('Install the deb instead');
  });

  test('is removed whole, and leaves the user’s data', async () => {
    const data = join(home, '.local', 'share', name);
    const before = readdirSync(data, { recursive: true });
    expect(before).toContain('settings.json');
    const files = (await asRoot('dpkg-query', '--listfiles', name)).split('\n');

    await apt('install', '--reinstall', DEB);
    await apt('purge', name);
    const ours = [...files, APPARMOR_LINK].filter((path) => path.includes('battleships'));
    expect(ours.filter((path) => existsSync(path))).toEqual([]);
    expect(readdirSync(data, { recursive: true })).toEqual(before);
  });
});

test('lintian finds no error in the deb but those that it explains', async () => {
  test.setTimeout(600_000);
  await run('lintian', ['--allow-root', '--fail-on', 'error', DEB], { cwd: __dirname });
});
