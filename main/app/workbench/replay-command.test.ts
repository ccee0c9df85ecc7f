import { expect, test } from 'vitest';
import { replayCommand } from './replay-command';

const file = (name: string, base64 = '', path: string | null = null) => ({
  name,
  path,
  base64,
  modifiedAt: 0,
});

test.each([
  [[file('game.out'), null], 'game.out builtin'],
  [[file('game.out'), file('game.out')], 'game.out game.out'],
  [
    [file('game.out', 'a', '/a/game.out'), file('game.out', 'b', '/b/game.out')],
    '/a/game.out /b/game.out',
  ],
  [[file('game.out', 'a'), file('game.out', 'b')], 'FOLDER-OF-A/game.out FOLDER-OF-B/game.out'],
  [[file("it's $(mine).hex")], `'it'\\''s $(mine).hex'`],
  [[file('-v\npress A reset')], `'./-v?press A reset'`],
])('the command names each program as one word: %#', (files, words) => {
  expect(replayCommand(files, 'my test.txt')).toBe(
    `battleships emulate ${words} --strict < 'my test.txt'`,
  );
});
