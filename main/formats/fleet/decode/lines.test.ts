import { encode } from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '../../../../common/api/files';
import { PRESETS } from '../../../../common/rules';
import { importFleetFile, parseFleetFile } from '../../fleet-file';
import { accepted, FUNKIT_FLEET, problemsOf, refusal, spans } from '../../testing/fleets';

const { classic, funkit } = PRESETS;

describe('encodings', () => {
  const text = `# Zoë’s fleet\r\n${FUNKIT_FLEET}`;

  test.each([
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
    ['windows-1252', false],
  ])('%s, marked: %s', (encoding, addBOM) => {
    const { fleet } = accepted(parseFleetFile(encode(text, encoding, { addBOM }), funkit));
    expect(spans(fleet)).toEqual(['B7-E7', 'D2-D4', 'A1-B1']);
  });

  test.each([
    'Battleship\u00a0B7\u00a0H\nCruiser\u00a0D2\u00a0V\nDestroyer\u00a0A1\u00a0H',
    '• “Cuirassé” 4 B7 H\n• “Croiseur” 3 D2 V\n• “Zerstörer” 2 A1 H',
    `# Rules: House rules, 5 × 7; ship lengths 4, 3 and 2\n${FUNKIT_FLEET}`,
    'XX···\n···X·\n···X·\n···X·\n·····\n·····\n·XXXX',
    '××...\n...×.\n...×.\n...×.\n.....\n.....\n.××××',
    '××···\n···×·\n···×·\n···×·\n·····\n·····\n·××××',
    '••–––\n–––•–\n–––•–\n–––•–\n–––––\n–––––\n–••••',
  ])('Windows-1252 gives the same fleet as UTF-8: %j', (written) => {
    const { fleet } = accepted(parseFleetFile(encode(written, 'windows-1252'), funkit));
    expect(spans(fleet)).toEqual(['B7-E7', 'D2-D4', 'A1-B1']);
  });

  test('a layout keeps its name in Windows-1252', () => {
    const bytes = encode(`# Layout: Zoë × 5\n${FUNKIT_FLEET}`, 'windows-1252');
    expect(importFleetFile(bytes).title).toBe('Zoë × 5');
  });

  test.each([
    ['PK\x03\x04\x14\0', 'spreadsheet'],
    ['{\\rtf1 Carrier A1 H}', 'rich text'],
    ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR and the rest of the picture', 'not a text file'],
  ])('%j is named for what it is', (start, what) => {
    const { problems } = refusal(parseFleetFile(Buffer.from(start, 'latin1'), classic));
    expect(problems).toEqual([{ code: 'not-text', message: expect.stringContaining(what) }]);
  });

  test('1 MB is read, and a byte more is refused', () => {
    const padding = '# and so on\n'.repeat(100_000);
    const bytes = Buffer.from(FUNKIT_FLEET + padding).subarray(0, MAX_FILE_BYTES + 1);
    expect(problemsOf(parseFleetFile(bytes, funkit))).toEqual(['too-large']);
    expect(parseFleetFile(bytes.subarray(0, -1), funkit).kind).toBe('fleet');
  });
});
