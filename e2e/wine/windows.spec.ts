import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { signallerHex } from '../../main/funkit/testing/signaller';
import { startSimavrKit } from '../../main/funkit/testing/simavr-kit';
import { expectSubcommands } from '../installed/subcommands';
import { ROOT } from '../support/hosts';
import { choosePort, expectBright, kitBoard, press } from '../support/kit-steps';
import {
  click,
  fireAtComputer,
  moves,
  openSection,
  sampleFleet,
  startGame,
} from '../support/steps';
import { DOCUMENTS, WindowsApp } from './windows-app';

let windows: WindowsApp;

// One worker, so that Wine is set up once.
test.describe.configure({ mode: 'default', timeout: 600_000 });
test.use({ launchOptions: { executablePath: process.env.CHROMIUM } });

test.beforeAll(() => {
  test.setTimeout(600_000);
  windows = new WindowsApp();
});
test.afterAll(() => windows.remove());

const inDocuments = (name: string) => `${DOCUMENTS}\\${name}`;

test('the subcommands work, on paths with spaces and accents', async () => {
  const fleet = inDocuments('flotte préférée.txt');
  cpSync(sampleFleet('classic', 1).path, windows.unixPath(fleet));
  await expectSubcommands((args, input) => windows.run(args, input), fleet);
  expect(readdirSync(windows.unixPath(DOCUMENTS))).toContain('player-1.txt');
  await windows.run(['check', inDocuments('absent.txt')], '', 1);
});

test('a game is saved as it is played, and is there after the app is killed', async ({ page }) => {
  const data = inDocuments('données');
  await windows.serve(data, async (address) => {
    await page.goto(address);
    await startGame(page, {
      rules: 'Funkit',
      seats: [
        { kind: 'Person', name: 'Zoë', fleet: 'Random' },
        { kind: 'Computer', fleet: 'Random' },
      ],
    });
    await fireAtComputer(page, ['A1', 'B2']);
  });
  await windows.serve(data, async (address) => {
    await page.goto(address);
    await click(page, /^Resume/);
    await expect(moves(page)).toHaveCount(4);
  });
});

for (const [version, layout, games] of [
  [1, 'Wide open', 3],
  [2, 'For Salvo', 5],
] as const) {
  test(`a data folder of release ${version} opens`, async ({ page }) => {
    const data = inDocuments(`données ${version}`);
    const fixture = join(ROOT, 'main', 'storage', 'fixtures', `version-${version}`);
    cpSync(fixture, windows.unixPath(data), { recursive: true });
    await windows.serve(data, async (address) => {
      await page.goto(address);
      await openSection(page, 'Layouts');
      await expect(page.getByRole('main')).toContainText(layout);
      await openSection(page, 'History');
      await expect(page.getByRole('list', { name: 'Games' }).getByRole('listitem')).toHaveCount(
        games,
      );
      await expect(page.getByRole('alert')).toHaveCount(0);
    });
  });
}

test('a program is spliced, and then mirrored on a COM port', async ({ page }) => {
  const [program, spliced] = [inDocuments('jeu à deux.hex'), inDocuments('jeu épissé.hex')];
  writeFileSync(windows.unixPath(program), signallerHex());
  await windows.run(['splice', program, '--out', spliced]);

  const terminal = windows.unixPath(inDocuments('tty'));
  const kit = await startSimavrKit(terminal, { image: windows.unixPath(spliced) });
  windows.attachPort('COM99', terminal);
  await windows
    .serve(inDocuments('données du kit'), async (address) => {
      await page.goto(address);
      await openSection(page, 'Funkits');
      await choosePort(page, 'COM99');
      const mirror = kitBoard(page, 'Funkit');
      await expectBright(mirror, 'C4');
      await press(mirror, 'East');
      await expectBright(mirror, 'D4');
    })
    .finally(() => kit.kill());
});
