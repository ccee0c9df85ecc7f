import { ensureString } from 'ensure-string';
import { MAX_FILE_BYTES } from '../../../../common/api/files';
import type { FleetFileProblem } from '../../../../common/api/views/fleet-files';
import { ok, refuse, type Result } from '../../../../common/result';
import type { Line } from '../types';

const DOCUMENT_SIGNATURES = [
  ['PK\x03\x04', 'a spreadsheet, a word processor document or a zip archive'],
  ['\xd0\xcf\x11\xe0', 'an Excel or Word document'],
  ['%PDF', 'a PDF document'],
  ['{\\rtf', 'a rich text document'],
] as const;

// Python on Windows ends the lines of a CSV file with two carriage returns.
const LINE_END = /\r{0,2}\n|[\r\u0085\u2028\u2029]/;

// Soft hyphens, zero-width and direction marks, emoji selectors: no editor shows them.
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

const plain = (text: string): string => text.replace(INVISIBLE, '').normalize('NFKC');

// What a chat or a Markdown page puts around a pasted file.
const CODE_FENCE = /^\s{0,9}```\w{0,20}\s{0,9}$/;

const notText = (what: string): FleetFileProblem => ({
  code: 'not-text',
  message: `This is ${what}. Save the fleet as plain text or CSV, with lines such as "Carrier A1 H".`,
});

/** Bytes to lines, with look-alike characters such as no-break spaces made plain. */
export function decodeLines(data: Uint8Array): Result<Line[], FleetFileProblem> {
  if (data.length > MAX_FILE_BYTES) {
    const message = 'This file is over 1 MB, far too large for a fleet. Choose another file.';
    return refuse({ code: 'too-large', message });
  }
  const start = String.fromCharCode(...data.subarray(0, 8));
  const document = DOCUMENT_SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (document) return refuse(notText(document[1]));

  const text = ensureString(data);
  if (text.includes('\0')) return refuse(notText('not a text file'));
  const lines = text.split(LINE_END);
  const numbered = lines.map((written, index) => ({
    number: index + 1,
    text: plain(written),
    written,
  }));
  return ok(numbered.filter((line) => !CODE_FENCE.test(line.text)));
}
