// The splicer's refusals as sentences, each with its cause, its place and its remedy.
import { vectorName } from '../../emulator/diagnostics/vector-names';
import type { Symbols } from '../../emulator/program/program';
import type { SpliceProblem } from '../../funkit/splice/problems';
import type { Unbounded } from '../../funkit/splice/reading/functions';
import { hex, placeOf } from './places';
import { bytes, describeRamShortage } from './ram-report';

const UNBOUNDED_CAUSES: Record<Unbounded['cause'], string> = {
  heap: 'it takes memory with malloc',
  'variable-array': 'it has an array whose size is chosen as it runs',
  recursion: 'a function can call itself',
  'stack-pointer': 'it moves the stack pointer itself',
  unexplained: 'its stack went deeper on the emulator than its code accounts for',
};

export function describeUnboundedRam({ cause, trail }: Unbounded, symbols: Symbols | null): string {
  const place = trail.length > 0 ? ` (at ${placeOf(symbols, ...trail)})` : '';
  return `How much RAM the program needs cannot be known, because ${UNBOUNDED_CAUSES[cause]}${place}. The mirror agent takes about 50 bytes, so a program that comes that close to the limit would fail.`;
}

const ranDifferently = (difference: string): string =>
  `With the mirror agent, the program ran differently on the emulator: ${difference}. Look for timing that an interrupt upsets, and for memory that is used without being declared.`;

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

export function describeSpliceProblem(problem: SpliceProblem, symbols: Symbols | null): string {
  const at = 'at' in problem && problem.at !== null ? `at ${placeOf(symbols, problem.at)}` : '';
  switch (problem.code) {
    case 'flash-short':
      return `There is not enough flash for the mirror agent: the program is ${bytes(problem.missing)} too large. Build it with -Os, or leave out a font or a table.`;
    case 'ram-short':
      return describeRamShortage(problem.use, problem.repeated, symbols?.variables ?? []);
    case 'ram-unbounded':
      return describeUnboundedRam(problem, symbols);
    case 'fixed-address':
      return `The program uses the fixed address ${hex(problem.address)} (${at}). That is in the top of RAM, which the stack and the mirror agent need. Declare a variable instead.`;
    case 'uses-usb':
      return `The program uses the USB controller (${at}), which the mirror agent needs for itself. Build it without its USB code.`;
    case 'powers-down-usb':
      return `The program turns off the USB controller (${at}), as power_all_disable() does, and the mirror agent needs it. Turn off the other parts one by one instead.`;
    case 'uses-pin-change':
      return `The program sets up a pin-change interrupt (${at}), which the mirror agent needs to follow the LEDs. Poll those pins instead.`;
    case 'handles-interrupt':
      return `The program handles ${vectorName(problem.vector)} (${at}), which the mirror agent needs to follow the LEDs. Poll those pins instead.`;
    case 'enables-interrupt':
      return problem.isHandled
        ? `The program enables ${vectorName(problem.vector)} (${at}) but never calls sei(), so its handler never runs. The mirror agent turns interrupts on, and then it would. Call sei(), or leave the enable bit clear.`
        : `The program enables ${vectorName(problem.vector)} (${at}), which has no handler. The mirror agent turns interrupts on, so that one would be taken. Leave its enable bit clear: its flag can be polled without it.`;
    case 'unknown-setting':
      return `The program writes a value to ${problem.register} (${at}) that cannot be worked out from its code, and some values would clash with the mirror agent. Write a constant there.`;
    case 'deep-sleep':
      return `The program chooses a sleep mode that stops the USB controller (${at}), which the mirror agent needs. Use SLEEP_MODE_IDLE.`;
    case 'interrupts-off':
      return at
        ? `The program turns interrupts off and leaves them off (${at}), so the mirror agent cannot answer the computer. Follow cli() with sei(), and do not return from main.`
        : 'The program keeps interrupts off, so the mirror agent cannot answer the computer. Call sei() once its interrupts are set up.';
    case 'slows-clock':
      return `The program slows the processor below 8 MHz (${at}), where the mirror agent would take too much of its time. Leave the clock as system_init() sets it.`;
    case 'slow-clock':
      return 'The program leaves the processor below 8 MHz, where the mirror agent would take too much of its time. Call system_init() at the start of main, and do not build it with -O0, which is too slow to set the clock.';
    case 'foreign-start-up':
      return "The program does not begin with avr-libc's start-up code for the ATmega32U2, so its code cannot be told from its data. Link it with avr-gcc -mmcu=atmega32u2, without -nostartfiles.";
    case 'data-among-code':
      return `The program's code cannot be told from its data (${at}). Keep tables out of the .text section: declare them with PROGMEM.`;
    case 'code-outside-text':
      return `The program goes to ${hex(2 * problem.to)} (${at}), which is outside its .text section, and its file has no code there. Give the ELF, or make the .hex file from all of its sections.`;
    case 'writes-flash':
      return `The program writes to flash with SPM (${at}), so its code cannot be told from its data. Keep what it saves in EEPROM.`;
    case 'no-room-for-timed-writes':
      return `The program makes timed register writes (${at}) that cannot be shielded from the mirror agent's interrupts. Move them into a function of their own.`;
    case 'no-room-for-sleep':
      return `The program has a SLEEP (${at}) that cannot be shielded from the mirror agent's interrupts, which would end it early. Move it into a function of its own.`;
    case 'crashes':
      return ranDifferently('it crashed');
    case 'leds-differ':
      return ranDifferently(`its LEDs differed after ${seconds(problem.afterMs)}`);
    case 'infrared-differs':
      return ranDifferently(`it sent other infrared bytes after ${seconds(problem.afterMs)}`);
  }
}
