// Parses and writes the serial protocol's lines. `report.ts` checks that they make a legal game.
import { cellName, parseCell, type Cell } from '../../../common/cells';
import type { LedFrame } from '../../../common/kits';
import { PRESETS } from '../../../common/rules';
import { ORIENTATIONS, type PartialFleet, type Ship } from '../../../common/ships';
import {
  KIT_PHASES,
  type KitCommand,
  type KitOpponent,
  type KitPhase,
  type Party,
} from '../kit-link';

export const PROTOCOL_VERSION = 1;

const DUTY_PER_SQUARED_LEVEL = 0.0008;
const PARTIES = ['me', 'them'] as const;
const OPPONENTS = ['ir', 'app'] as const;

export interface ShotLine {
  type: 'shot';
  move: number;
  by: Party;
  cell: Cell;
  /** Null while unanswered. */
  hit: boolean | null;
}

export interface GameLine {
  type: 'game';
  number: number;
  phase: KitPhase;
  opponent: KitOpponent;
  first: Party | null;
  moveCount: number;
}

export type KitLine =
  | { type: 'greeting'; protocol: number; firmware: string }
  | { type: 'ok' | 'beat' }
  | { type: 'error'; code: string }
  | { type: 'leds'; frame: LedFrame }
  | { type: 'fleet'; fleet: PartialFleet }
  | ShotLine
  | GameLine;

const answerWord = (hit: boolean): string => (hit ? 'hit' : 'miss');

const shipWord = (ship: Ship): string => cellName(ship) + ship.orientation;

/** Without its line end. */
export function makeCommand(command: KitCommand): string {
  switch (command.type) {
    case 'press':
    case 'down':
    case 'up':
      return `${command.type} ${command.key}`;
    case 'new':
    case 'opponent':
      return `${command.type} ${command.opponent}`;
    case 'fleet':
      return `fleet ${command.fleet.map(shipWord).join(' ')}`;
    case 'start':
      return `start ${command.first}`;
    case 'fire':
      return `fire ${command.move} ${cellName(command.cell)}`;
    case 'answer':
      return `answer ${command.move} ${answerWord(command.hit)}`;
    case 'restore':
      return `restore ${command.move} ${cellName(command.cell)} ${answerWord(command.hit)}`;
    case 'end':
      return `end ${command.won ? 'won' : 'lost'}`;
    case 'bootloader':
      return 'bootloader';
  }
}

const oneOf = <T extends string>(choices: readonly T[], word?: string): T | undefined =>
  choices.find((choice) => choice === word);

const parseCount = (word = ''): number | undefined =>
  /^\d{1,10}$/.test(word) ? Number(word) : undefined;

function parseGreeting([version, firmware = '']: string[]): KitLine | undefined {
  const protocol = parseCount(version);
  return protocol === undefined ? undefined : { type: 'greeting', protocol, firmware };
}

function parseLeds([levels = '', blue]: string[]): KitLine | undefined {
  if (!/^[\da-f]{35}$/i.test(levels) || (blue !== '0' && blue !== '1')) return undefined;
  const duty = Array.from(levels, (digit) => parseInt(digit, 16) ** 2 * DUTY_PER_SQUARED_LEVEL);
  return { type: 'leds', frame: { duty, blue: blue === '1' } };
}

function parseFleet(words: string[]): KitLine | undefined {
  const fleet: PartialFleet = [];
  for (const [ship, length] of PRESETS.funkit.shipLengths.entries()) {
    const word = words[ship] ?? '';
    const cell = parseCell(word.slice(0, -1));
    const orientation = oneOf(ORIENTATIONS, word.at(-1));
    if (cell && orientation) fleet.push({ ...cell, length, orientation });
    else if (word === '-') fleet.push(null);
    else return undefined;
  }
  return { type: 'fleet', fleet };
}

function parseShot(words: string[]): KitLine | undefined {
  const move = parseCount(words[0]);
  const by = oneOf(PARTIES, words[1]);
  const cell = parseCell(words[2] ?? '');
  const answer = oneOf(['hit', 'miss', '?'], words[3]);
  if (!move || !by || !cell || !answer) return undefined;
  return { type: 'shot', move, by, cell, hit: answer === '?' ? null : answer === 'hit' };
}

function parseGame(words: string[]): KitLine | undefined {
  const number = parseCount(words[0]);
  const phase = oneOf(KIT_PHASES, words[1]);
  const opponent = oneOf(OPPONENTS, words[2]);
  const first = words[3] === '-' ? null : oneOf(PARTIES, words[3]);
  const moveCount = parseCount(words[4]);
  if (number === undefined || !phase || !opponent) return undefined;
  if (first === undefined || moveCount === undefined) return undefined;
  return { type: 'game', number, phase, opponent, first, moveCount };
}

/** Undefined for noise, and for lines that a later firmware may add. */
export function parseLine(line: string): KitLine | undefined {
  if (/[^ -~]/.test(line)) return undefined;
  const [name, ...words] = line.trim().split(/ +/);
  switch (name) {
    case 'funkit-battleships':
      return parseGreeting(words);
    case 'ok':
    case 'beat':
      return { type: name };
    case 'error':
      return { type: 'error', code: words[0] ?? '' };
    case 'leds':
      return parseLeds(words);
    case 'fleet':
      return parseFleet(words);
    case 'shot':
      return parseShot(words);
    case 'game':
      return parseGame(words);
    default:
      return undefined;
  }
}
