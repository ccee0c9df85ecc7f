import { expect, test } from 'vitest';
import { Recorder } from './recorder';

const file = (name: string, path: string | null = null) => ({
  name,
  path,
  base64: '',
  modifiedAt: 0,
});

test.each([
  [[file('game.out'), null], 'game.out builtin < game-test.txt'],
  [
    [file('game.out', '/a/game.out'), file('game.out', '/b/game.out')],
    '/a/game.out /b/game.out < game-test.txt',
  ],
  [[file("it's $(mine).hex")], `'it'\\''s $(mine).hex' < it-s-mine-test.txt`],
  [[file('-v\npress A reset')], `'./-v?press A reset' < v-press-A-reset-test.txt`],
])('a script begins with the command that replays it: %#', async (files, words) => {
  const recorder = new Recorder({
    call: async () => ({ script: 'wait 5\n', caveat: null }),
  });
  recorder.start(files);
  recorder.stop();
  expect((await recorder.script())?.text).toBe(`# battleships emulate ${words}\nwait 5\n`);
});
