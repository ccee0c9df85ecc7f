import { expect, test } from 'vitest';
import { fitName, freeName } from './names';
import { MAX_NAME_LENGTH } from './players';

test.each(['🚢', '👩‍👩‍👧', '🇳🇿', 'e\u0301'])('shortening a name never splits %s', (character) => {
  const name = fitName(character.repeat(60), ' (copy)');
  expect(name.length).toBeLessThanOrEqual(MAX_NAME_LENGTH);
  expect(name.length).toBeGreaterThan(MAX_NAME_LENGTH - character.length);
  expect(name.replaceAll(character, '')).toBe(' (copy)');
});

test('a name that is taken gets the next free number, even at full length', () => {
  expect(freeName('Fleet', ['Other'])).toBe('Fleet');
  expect(freeName('Fleet', ['Fleet', 'Fleet 2'])).toBe('Fleet 3');
  const long = 'x'.repeat(MAX_NAME_LENGTH);
  expect(freeName(long, [long])).toBe(`${long.slice(2)} 2`);
});
