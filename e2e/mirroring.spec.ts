import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { lookalikeHex, QUICK } from '../main/app/original/testing/lookalike';
import { build } from '../main/emulator/testing/programs';
import { ModelUsb } from '../main/funkit/testing/bootloader-model';
import { signallerHex, splicedSignaller } from '../main/funkit/testing/signaller';
import { startSimavrKit } from '../main/funkit/testing/simavr-kit';
import { readImage } from '../main/testing/firmware-image';
import { listPorts } from './support/listed-ports';
import { choosePort, display, expectBright, kitBoard, press } from './support/kit-steps';
import {
  button,
  choose,
  click,
  dropFile,
  headline,
  openSection,
  pickFile,
  region,
  startGame,
} from './support/steps';
import { expect, test } from './support/test';

/** One instruction, which jumps to itself. It has no start-up code to hook. */
const HANG = ':02000000FFCF30\n:00000001FF\n';

const expectDim = (kit: Locator, cells: string) =>
  expect(display(kit)).toHaveAccessibleName(new RegExp(`Dim: ${cells}\\.`));

async function expectAccessible(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

/** Keeps dfu-programmer from writing until the function that this gives is called. */
function holdWriting(toolFolder: string): () => void {
  const [tool, hold] = [join(toolFolder, 'dfu-programmer'), join(toolFolder, 'hold')];
  renameSync(tool, `${tool}-held`);
  const wait = `while [ "$2" = flash ] && [ -e '${hold}' ]; do sleep 0.05; done`;
  writeFileSync(tool, `#!/bin/sh\n${wait}\nexec '${tool}-held' "$@"\n`, { mode: 0o755 });
  writeFileSync(hold, '');
  return () => rmSync(hold);
}

test(
  'flashing asks first, runs each step, and explains a failure',
  { tag: '@dfu' },
  async ({ app, page }) => {
    const funkit = new ModelUsb(app.toolFolder).addBoard().enterBootloader('unplugs');
    const release = holdWriting(app.toolFolder);
    await openSection(page, 'Funkits');
    await expect(page.getByText(/^dfu-programmer [\d.]+ is installed/)).toBeVisible();
    await click(page, 'Flash a board');
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('This replaces the program on the board');
    await expect(button(page, 'Erase and flash')).toBeDisabled();
    await choose(page, 'The Battleships firmware');
    await click(page, 'Erase and flash');
    await expect(dialog).toContainText('Writing the program');
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
    await dropFile(dialog, 'hang.hex', HANG);
    await expect(dialog).toContainText('Writing the program');
    release();
    await expect(dialog.getByRole('alert')).toContainText('unplugged or reset part way');
    await page.reload();
    await expect(dialog.getByRole('alert')).toContainText('unplugged or reset part way');
    await click(dialog, 'Copy diagnostics');
    await expect(button(dialog, 'Copied')).toBeVisible();
    await dropFile(dialog, 'hang.hex', HANG);
    await expect(dialog).toContainText('cannot be mirrored');
    await expect(dialog).not.toContainText('part way');

    await choose(page, 'The Battleships firmware');
    funkit.enterBootloader();
    await click(page, 'Erase and flash');
    await expect(dialog).toContainText('The firmware is installed.');
    expect(funkit.image).toEqual(readImage());
    expect(funkit.isStarted).toBe(true);
    await click(page, 'Done');
    await expect(dialog).toBeHidden();
  },
);

test(
  'a program that cannot be spliced is offered plain, and a broken file not at all',
  { tag: '@dfu' },
  async ({ app, page }) => {
    const funkit = new ModelUsb(app.toolFolder).addBoard().enterBootloader();
    await openSection(page, 'Funkits');
    await click(page, 'Flash a board');
    const dialog = page.getByRole('dialog');
    await dropFile(dialog, 'broken.hex', HANG.replace('CF30', 'CF31'));
    await expect(dialog.getByRole('alert')).toContainText(/broken\.hex: .*checksum/i);
    await expect(button(page, 'Erase and flash')).toBeDisabled();

    await dropFile(dialog, 'hang.hex', HANG);
    await expect(dialog.getByRole('alert')).toContainText('You can flash it plain');
    expect(funkit.isUntouched).toBe(true);
    await click(page, 'Flash it plain');
    await expect(dialog).toContainText('hang.hex is installed. It has no mirror agent');
    expect([...funkit.image]).toEqual([0xff, 0xcf]);
    await click(page, 'Done');
    await expect(headline(page)).toHaveText('No funkit is connected');
  },
);

test(
  'a program that uses malloc is mirrored only by choice, and its mirror says when it stops',
  { tag: ['@pty', '@dfu'] },
  async ({ app, page }) => {
    const funkit = new ModelUsb(app.toolFolder).addBoard().enterBootloader();
    const [program, port] = [join(app.toolFolder, 'game.out'), join(app.toolFolder, 'tty')];
    const source = `#include <stdlib.h>
      void *volatile block;
      EMPTY_INTERRUPT(INT0_vect);
      int main(void) {
        full_speed(); sei(); DDRB = 0x40; DDRC = 0x40;
        block = malloc(9);
        while (bit_is_clear(PIND, 7));
        cli();
        for (;;);
      }`;
    writeFileSync(program, build(source, ['-g']).elf);
    await openSection(page, 'Funkits');
    await click(page, 'Flash a board');
    await pickFile(page, button(page, 'Choose a file'), program);
    await expect(page.getByRole('dialog')).toContainText('malloc (at game.c:6, in main)');
    await expect(button(page, 'Flash it plain')).toBeEnabled();
    await page.getByRole('switch', { name: /^Mirror it anyway/ }).check();
    await expectAccessible(page);
    await click(page, 'Erase and flash');
    await click(page, 'Done');

    const bridge = await startSimavrKit(port, { image: funkit.saveImage() });
    try {
      await choosePort(page, port);
      const board = kitBoard(page, 'Funkit');
      await expectBright(board, 'A1');
      await press(board, 'Button');
      await expect(board).toContainText('No mirror');
      await expect(region(page, 'Funkit')).toContainText('running with interrupts off');
    } finally {
      await bridge.kill();
    }
  },
);

test(
  'an owner’s program is flashed, mirrored, faced with a virtual kit and flashed again',
  { tag: ['@pty', '@dfu', '@both'] },
  async ({ app, host, page }) => {
    const funkit = new ModelUsb(app.toolFolder).addBoard().enterBootloader();
    const [program, port] = [join(app.toolFolder, 'signaller.hex'), join(app.toolFolder, 'tty')];
    const hex = signallerHex();
    writeFileSync(program, hex);

    await openSection(page, 'Funkits');
    await click(page, 'Flash a board');
    await pickFile(page, button(page, 'Choose a file'), program);
    await expect(page.getByRole('dialog')).toContainText(/can be mirrored.*\d+ bytes of RAM/s);
    await expectAccessible(page);
    await click(page, 'Erase and flash');
    await click(page, 'Done');
    expect(readFileSync(program)).toEqual(hex);

    const powerUp = () => startSimavrKit(port, { image: funkit.saveImage(), jitterMs: 20 });
    let bridge = await powerUp();
    try {
      await choosePort(page, port);
      const [card, board] = [region(page, 'Funkit'), kitBoard(page, 'Funkit')];
      await expect(card).toContainText('signaller');
      await expectBright(board, 'C4');
      await press(board, 'North');
      await page.keyboard.press('ArrowLeft');
      await page.keyboard.press('b');
      await expect(display(board)).toHaveAccessibleName(/Bright: B3\..*Blue light on/);

      await click(card, 'Face a kit');
      await expectAccessible(page);
      await click(page, /^The same program/);
      const partner = kitBoard(page, 'Virtual kit A');
      await expectBright(partner, 'C4');
      await expect(card).toContainText('Facing Virtual kit A');
      await press(board, 'Push');
      await expectDim(partner, 'B3');
      await press(partner, 'Push');
      await expectDim(board, 'C4');
      await expect(region(page, 'Infrared log').getByRole('row')).toContainText([
        /Funkit\s*0x0B.*Read/,
        /A\s*0x11.*Passed to the board/,
      ]);

      await click(card, 'Full window');
      await page.keyboard.press('ArrowUp');
      await expectBright(kitBoard(page, 'Funkit').last(), 'B2');
      await expectAccessible(page);
      await page.keyboard.press('Escape');

      const release = holdWriting(app.toolFolder);
      // Only the desktop app learns a file's path.
      if (host === 'electron') await click(card, 'Flash again');
      else await pickFile(page, button(card, 'Flash again'), program);
      expect(await bridge.ended).toBe('bootloader');
      funkit.enterBootloader();
      await expect(card).toContainText('Being flashed. Writing the program');
      release();
      await expect(page.getByText('signaller.hex is installed.')).toBeVisible();
      await expect(card).toContainText('Flashed, and restarting');
      bridge = await powerUp();
      await expectBright(board, 'C4');
      await press(board, 'East');
      await expectBright(board, 'D4');
      await press(board, 'Push');
      await expectDim(partner, 'D4');
    } finally {
      await bridge.kill();
    }
  },
);

test(
  'a spliced board appears by itself, and comes back when it is plugged in again',
  { tag: '@pty' },
  async ({ app }) => {
    mkdirSync(app.toolFolder);
    const [image, port] = [join(app.toolFolder, 'spliced.hex'), join(app.toolFolder, 'tty')];
    writeFileSync(image, splicedSignaller().hex);
    let bridge = await startSimavrKit(port, { image });
    try {
      listPorts(app.toolFolder, { [port]: bridge.serialNumber, [`${port}-of-a-modem`]: 'A1B2' });
      await app.quit();
      const page = await app.relaunch();
      await openSection(page, 'Funkits');
      const name = `Funkit ${bridge.serialNumber.slice(-4)}`;
      const board = kitBoard(page, name);
      await expect(page.getByRole('heading', { name: 'Mirroring signaller' })).toBeVisible();
      await expect(page.getByRole('group', { name: / board$/ })).toHaveCount(1);
      await expectAccessible(page);
      await press(board, 'South');
      await expectBright(board, 'C5');

      await bridge.kill();
      await expectBright(board, 'none');
      await expect(button(board, /^South/)).toBeDisabled();
      bridge = await startSimavrKit(port, { image });
      await expectBright(board, 'C4');

      await dropFile(region(page, name), 'hang.hex', HANG);
      await expect(page.getByRole('dialog')).toContainText('The app sends it to its bootloader');
    } finally {
      await bridge.kill();
    }
  },
);

test(
  'Flash again asks before it ends the game that a board is in',
  { tag: ['@pty', '@dfu'] },
  async ({ app, page }) => {
    const funkit = new ModelUsb(app.toolFolder).addBoard().enterBootloader();
    const [program, port] = [join(app.toolFolder, 'game.hex'), join(app.toolFolder, 'tty')];
    writeFileSync(program, lookalikeHex(QUICK));
    await openSection(page, 'Funkits');
    await click(page, 'Flash a board');
    await pickFile(page, button(page, 'Choose a file'), program);
    await expect(page.getByRole('dialog')).toContainText('can be mirrored');
    await click(page, 'Erase and flash');
    await click(page, 'Done');
    const bridge = await startSimavrKit(port, { image: funkit.saveImage() });
    try {
      await choosePort(page, port);
      await expect(button(region(page, 'Funkit'), 'Play')).toBeEnabled();
      await startGame(page, { seats: [{ kind: 'Funkit' }, { kind: 'Computer' }] });
      await openSection(page, 'Funkits');
      await click(page, 'Flash again');
      await expect(page.getByRole('dialog')).toContainText('Leave the game, and flash Funkit?');
      await click(page, 'Cancel');
      await expect(button(page, 'Game')).toBeVisible();

      await click(page, 'Flash again');
      await click(page, 'Leave and flash');
      expect(await bridge.ended).toBe('bootloader');
      funkit.enterBootloader();
      await expect(page.getByText('game.hex is installed.')).toBeVisible();
    } finally {
      await bridge.kill();
    }
  },
);
