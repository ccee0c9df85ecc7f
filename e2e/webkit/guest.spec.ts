import { linkOf } from '../support/phone';
import { cell, headline, sampleFleet, startGame } from '../support/steps';
import { expect, test } from '../support/test';
import { withWebKit } from './webkit';

const button = (label: string) => `//button[normalize-space()="${label}"][not(@disabled)]`;
const heading = (text: string) => `//h1[normalize-space()="${text}"]`;
const enemyCell = (name: string) =>
  `//*[@role="grid"][@aria-label="Enemy waters"]//*[starts-with(@aria-label, "${name},")]`;

test('a guest in WebKit plays a game to its end, with sound that a silent switch spares', async ({
  page,
}) => {
  const ada = sampleFleet('funkit', 1);
  await startGame(page, {
    rules: 'Funkit',
    seats: [{ kind: 'Person', name: 'Ada', fleet: { file: ada.path } }, { kind: 'Guest' }],
    first: 1,
  });

  await withWebKit(async (guest) => {
    await guest.goto(await linkOf(page));
    // Apple's builds of WebKit have this object, and others may not.
    await guest.evaluate(`
      navigator.audioSession ??= { type: 'auto' };
      window.errors = [];
      addEventListener('error', (event) => errors.push(event.message));`);
    await guest.type('//input', 'Zoe');
    await guest.click(button('Join the game'));
    await guest.click(button('Ready'));

    for (const [index, target] of ada.cells.entries()) {
      if (index > 0) {
        await expect(headline(page)).toHaveText('Your turn');
        await cell(page, 'Enemy waters', `${'AB'[index % 2]}${1 + (index >> 1)}`).click();
      }
      await guest.waitFor(heading('Your turn'));
      // A mouse fires at once, where a finger would aim first.
      await guest.click(enemyCell(target));
    }
    await guest.waitFor(heading('You win'));
    await expect(headline(page)).toHaveText('Zoe wins');
    expect(await guest.evaluate('return [navigator.audioSession.type, errors]')).toEqual([
      'playback',
      [],
    ]);
  });
});
