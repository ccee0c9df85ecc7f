import { MAX_SEED } from '../../../common/api/views/match';
import { KIT_CONTROLS, type BenchSlot } from '../../../common/kits';
import { ok, refuse, type Result } from '../../../common/result';
import type { ScriptLine } from '../../emulator/live/playback';
import type { ScriptCommand } from '../../emulator/script-command';
import { quoted } from '../../formats/printable';

type Parsed = Result<ScriptCommand, string>;
type Parser = (words: string[], slots: BenchSlot[]) => Parsed;

/** A day, which keeps a slip of the keyboard from running for ever. */
const MAX_WAIT_MS = 86_400_000;
const [ROWS, COLUMNS] = [7, 5];

/** A command's words, less any comment. A `#` in quotes or in a picture does not start one. */
function wordsOf(line: string): string[] {
  const [start = '', ...first] = /^\s*(expect)\s+([^\s#]+)\s+(\S+)/i.exec(line) ?? [];
  const rest = line.slice(start.length).match(/'[ -~]'|#[^]*|[^\s#]+/g) ?? [];
  return [...first, ...rest.filter((word) => !word.startsWith('#'))];
}

export function chanceOf(text: string): number | null {
  const chance = text.trim() === '' ? NaN : Number(text);
  return chance >= 0 && chance <= 1 ? chance : null;
}

/** A command whose first word names a kit, and which takes from `least` to `most` words after it. */
const forKit =
  (
    usage: string,
    [least, most]: [number, number],
    parse: (slot: BenchSlot, words: string[]) => Parsed,
  ): Parser =>
  ([kit, ...words], slots) => {
    if (kit === undefined || words.length < least || words.length > most) return refuse(usage);
    const slot = slots.find((name) => name === kit.toUpperCase());
    if (!slot) return refuse(`there is no kit ${quoted(kit)}. Use ${slots.join(' or ')}.`);
    return parse(slot, words);
  };

const keyCommand = (type: 'press' | 'hold' | 'release'): Parser =>
  forKit(
    `${type} takes a kit and a key, such as "${type} A north".`,
    [1, 1],
    (slot, [key = '']) => {
      const control = KIT_CONTROLS.find((name) => name === key.toLowerCase());
      if (control) return ok({ type, slot, control });
      return refuse(`there is no key ${quoted(key)}. Use one of: ${KIT_CONTROLS.join(', ')}.`);
    },
  );

function parseWait(words: string[]): Parsed {
  const text = words.join(' ');
  if (/^\d+(\.\d+)?$/.test(text) && Number(text) <= MAX_WAIT_MS) {
    return ok({ type: 'wait', ms: Number(text) });
  }
  return refuse(`wait takes milliseconds from 0 to ${MAX_WAIT_MS}, such as "wait 500".`);
}

function byteOf(word: string): number {
  if (/^'[ -~]'$/.test(word)) return word.charCodeAt(1);
  // C would read a leading zero as octal, and the log's "sent 01" is hexadecimal.
  return /^(0x[\da-f]+|0b[01]+|0|[1-9]\d*)$/i.test(word) ? Number(word) : Infinity;
}

function parseSend(slot: BenchSlot, words: string[]): Parsed {
  const bad = words.find((word) => byteOf(word) > 0xff);
  if (bad === undefined) return ok({ type: 'send', slot, bytes: words.map(byteOf) });
  return refuse(`${quoted(bad)} is not a byte. Write one from 0 to 255, as 0x41, 65 or 'A'.`);
}

function parseExpect(slot: BenchSlot, [text = '']: string[]): Parsed {
  const picture = text.toLowerCase().split('/');
  const [stray] = /[^#o.?/]/iu.exec(text) ?? [];
  if (stray) {
    return refuse(`${quoted(stray)} cannot be in a picture. Use # bright, o dim, . dark or ? any.`);
  }
  if (picture.length !== ROWS) {
    return refuse(`a picture has ${ROWS} rows joined by "/", and this has ${picture.length}.`);
  }
  const bad = picture.findIndex((row) => row.length !== COLUMNS);
  if (bad < 0) return ok({ type: 'expect', slot, picture });
  return refuse(
    `a picture's rows have ${COLUMNS} LEDs, and row ${bad + 1} has ${picture[bad]?.length}.`,
  );
}

function parseLink(words: string[]): Parsed {
  const [name, value = ''] = words.length === 2 ? words.map((word) => word.toLowerCase()) : [];
  const chance = chanceOf(value);
  if ((name === 'loss' || name === 'flip') && chance !== null) {
    return ok({ type: 'faults', faults: { [name]: chance } });
  }
  if ((name === 'blocked' || name === 'echo') && (value === 'on' || value === 'off')) {
    return ok({ type: 'faults', faults: { [name]: value === 'on' } });
  }
  if (name === 'seed' && /^\d+$/.test(value) && Number(value) <= MAX_SEED) {
    return ok({ type: 'seed', seed: Number(value) });
  }
  return refuse(
    'link takes "loss" or "flip" with a chance from 0 to 1, "blocked" or "echo" with on or off, or "seed" with a whole number.',
  );
}

const PARSERS = new Map<string, Parser>(
  Object.entries({
    press: keyCommand('press'),
    hold: keyCommand('hold'),
    release: keyCommand('release'),
    wait: parseWait,
    show: (words) =>
      words.length === 0 ? ok({ type: 'show' }) : refuse('show takes nothing after it.'),
    expect: forKit(
      'expect takes a kit and a picture with no spaces, such as "expect A #..../...../...../..o../...../...../?????".',
      [1, 1],
      parseExpect,
    ),
    send: forKit('send takes a kit and bytes, such as "send A 0x41".', [1, Infinity], parseSend),
    link: parseLink,
    inspect: forKit('inspect takes a kit, such as "inspect A".', [0, 0], (slot) =>
      ok({ type: 'inspect', slot }),
    ),
  } satisfies Record<string, Parser>),
);

/** One line of `emulate`'s input. Null for a blank line or a comment. */
export function parseScriptLine(
  line: string,
  slots: BenchSlot[],
): Result<ScriptCommand | null, string> {
  const [verb, ...words] = wordsOf(line);
  if (verb === undefined) return ok(null);
  const parse = PARSERS.get(verb.toLowerCase());
  if (parse) return parse(words, slots);
  return refuse(`${quoted(verb)} is not a command. Use one of: ${[...PARSERS.keys()].join(', ')}.`);
}

/** A whole script, for the kits in these slots. As in `emulate`, a lone kit is called A. */
export function parseScript(text: string, slots: BenchSlot[]): Result<ScriptLine[], string> {
  const [first = 'A', second] = slots;
  const lines: ScriptLine[] = [];
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    const parsed = parseScriptLine(line, second ? slots : ['A']);
    if (!parsed.ok) return refuse(`Line ${index + 1}: ${parsed.error}`);
    const command = parsed.value;
    if (command && 'slot' in command && !second) command.slot = first;
    if (command) lines.push({ number: index + 1, command });
  }
  return ok(lines);
}
