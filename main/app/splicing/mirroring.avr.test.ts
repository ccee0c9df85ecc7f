// Spliced programs on the emulator, with the app's link at the other end of the cable.
import { describe, expect, test } from 'vitest';
import { GPIOR1, PORTC, TIMSK1 } from '../../../common/atmega32u2';
import { program } from '../../emulator/testing/programs';
import { randomBelow, seededRandom } from '../../engine/random';
import { AGENT_RAM_BYTES } from '../../funkit/splice/agent';
import { NO_EVIDENCE, splice } from '../../funkit/splice/splice';
import { valueOf } from '../../testing/value-of';
import { measureAgentRam } from './testing/agent-ram';
import { AGENT, isRight, SplicedKit, pictureOf } from './testing/spliced-kit';
import { PWM_LOOP, SIGNALLERS, spliced, splicedUnchecked } from './testing/programs';

const BLUE = 35;
const signaller = splicedUnchecked(SIGNALLERS['built with -Os']());

const mirror = (image: Uint8Array) => new SplicedKit(splicedUnchecked(image)).connect();

/** The LEDs that the mirror shows lit, by their numbers. They must be the board's. */
function shown(kit: SplicedKit): Record<number, string> {
  const { real, mirrored } = kit.watch();
  expect(pictureOf(mirrored)).toBe(pictureOf(real));
  const levels = [...pictureOf(mirrored)].map((level, led) => [led, level]);
  return Object.fromEntries(levels.filter(([, level]) => level !== '.'));
}

test.each(Object.entries(SIGNALLERS))('a program %s is mirrored and worked', (_, build) => {
  const kit = new SplicedKit(spliced(build()).image).connect();
  expect(kit.program).toEqual({ name: 'game', keys: 'carried', infrared: 'carried' });
  expect(shown(kit)).toEqual({ 17: '#' });

  for (const key of ['north', 'north', 'west', 'west', 'east', 'south'] as const) kit.press(key);
  kit.press('push');
  kit.pressOnBoard('button');
  kit.send({ kind: 'infrared', byte: 34 });
  kit.run(200);
  expect(shown(kit)).toEqual({ 11: '#', 34: 'o', [BLUE]: '#' });
  expect(kit.infrared).toEqual([11]);
  expect(kit.bench.takeInfrared().map(({ byte }) => byte)).toEqual([11]);
  expect(kit.windows.filter((window) => window.approximate || !isRight(window))).toEqual([]);
});

test('a picture that main leaves behind is mirrored', () => {
  const kit = mirror(program('DDRB = 0x40; DDRC = 0x44; PORTC = 0x04; return 0;'));
  expect(shown(kit)).toEqual({ 0: '#', [BLUE]: '#' });
});

test('bursts of changes that are within the budget are followed exactly', () => {
  const burst = 'for (uint8_t n = 0; n < 16; n++) { PINB = 0x40; _delay_us(12); }';
  const kit = mirror(program(`DDRB = 0x40; DDRC = 0x40; for (;;) { ${burst} _delay_us(3100); }`));
  kit.run(1000);
  expect(kit.windows.filter(({ approximate }) => approximate)).toEqual([]);
});

describe('a program that restarts timer 1 many times a frame', () => {
  /** A1 is lit for three interrupts in every 20. */
  const dimmer = (setUp: string): SplicedKit => {
    const image = program(
      `${setUp} DDRB = 0x40; DDRC = 0x40; OCR1A = 199; TCCR1B = _BV(WGM12) | _BV(CS11);
       TIMSK1 = _BV(OCIE1A); sei(); for (;;) sleep_mode();`,
      `ISR(TIMER1_COMPA_vect) {
         static uint8_t n;
         PORTB = n < 3 ? 0 : 0x40;
         if (++n == 20) n = 0;
       }`,
    );
    return new SplicedKit(spliced(image).image).connect();
  };

  test('is timed by timer 0', () => {
    const { real, mirrored, approximate } = dimmer('').watch();
    expect(real[0]).toBeCloseTo(3 / 20, 2);
    expect([mirrored[0], approximate]).toEqual([expect.closeTo(real[0]!, 2), false]);
  });

  test('is said to be approximate if it uses timer 0 too', () => {
    expect(dimmer('start_carrier();').watch().approximate).toBe(true);
  });
});

describe("a program that keeps time as the course's pacer does, in counts of 32 µs", () => {
  const paced = (loop: string, scansFast = false) => {
    const image = program(`DDRB = 0x40; DDRC = 0x40; PORTB = 0x40; TCCR1B = _BV(CS12); ${loop}`);
    const evidence = { ...NO_EVIDENCE, timer1Clock: 4, scansFast };
    return new SplicedKit(valueOf(splice(image, AGENT, 'game', evidence)).image).connect();
  };

  test('has its brief flashes timed to within 2 µs', () => {
    const kit = paced('for (;;) { PINB = 0x40; _delay_us(40); PINB = 0x40; _delay_ms(99.96); }');
    kit.run(1200);
    const errorsUs = kit.windows.map(
      ({ real, mirrored }) => 1e5 * Math.abs(mirrored[0]! - real[0]!),
    );
    // A record that has to open a packet is made 5 µs late.
    expect(Math.max(...errorsUs)).toBeLessThan(6);
    expect(errorsUs.filter((us) => us > 2).length).toBeLessThanOrEqual(2);
  });

  test('is followed at 5,000 flashes a second, though called approximate', () => {
    const kit = paced(
      `for (uint16_t due = 0;; due += 6) {
      while ((int16_t)(TCNT1 - due) < 0);
      PINB = 0x40; _delay_us(30); PINB = 0x40;
    }`,
      true,
    );
    kit.run(500);
    for (const { real, mirrored, approximate } of kit.windows.slice(1)) {
      expect([mirrored[0], approximate]).toEqual([expect.closeTo(real[0]!, 1), true]);
    }
    expect(kit.emulated.memory[TIMSK1]).toBe(0);
  });
});

describe('a loop that only polls the button', () => {
  const pollerOf = (read: string) =>
    program(
      `DDRC = 4; for (;;) { if (${read}) PORTC = 4; else PORTC = 0; GPIOR1 = 0; }`,
      '__attribute__((noinline)) int is_pressed(void) { return (PIND & 0x80) != 0; }',
    );
  const splicedPoller = (image: Uint8Array) =>
    valueOf(splice(image, AGENT, 'game', { ...NO_EVIDENCE, pollsButtonFast: true })).image;

  test.each(['bit_is_set(PIND, 7)', 'is_pressed()'])(
    'by %s loses under 5% of its speed',
    (read) => {
      const passesIn20Ms = (kit: SplicedKit): number => {
        let count = 0;
        kit.emulated.chip.core.tapWrite(GPIOR1, () => count++);
        kit.run(20);
        return count;
      };
      const image = pollerOf(read);
      const [plain, kit] = [new SplicedKit(image), new SplicedKit(splicedPoller(image)).connect()];
      const isLit = (): boolean => (kit.run(10), kit.emulated.memory[PORTC] === 4);
      plain.run(1);
      plain.emulated.setControl('button', true);
      kit.send({ kind: 'keys', held: ['button'] });
      expect([kit.program?.keys, isLit()]).toEqual(['carried', true]);
      expect(passesIn20Ms(kit) / passesIn20Ms(plain)).toBeGreaterThan(0.95);

      kit.emulated.usb.setPlugged(false);
      expect(isLit()).toBe(false);
      for (const down of [true, false]) {
        kit.emulated.setControl('button', down);
        expect(isLit()).toBe(down);
      }
    },
  );

  test('still sees the rest of port D, if it reads that too', () => {
    const kit = new SplicedKit(splicedPoller(pollerOf('PIND & 0x84')));
    kit.run(5);
    expect(kit.emulated.memory[PORTC]).toBe(4);
  });
});

test('the agent keeps within its RAM', () => {
  expect(measureAgentRam()).toBeLessThanOrEqual(AGENT_RAM_BYTES);
});

describe('past the budget', () => {
  test('it samples and says so, until the display calms down', () => {
    const kit = mirror(program(`${PWM_LOOP} PORTB = 0x20;`));
    const windows = [kit.watch(), kit.watch(), kit.watch(), kit.watch()];
    const duty = (led: number) => windows.reduce((sum, one) => sum + one.mirrored[led]! / 4, 0);
    expect(windows.map(({ approximate }) => approximate)).toEqual([true, true, true, true]);
    expect([duty(0), duty(5)]).toEqual([expect.closeTo(0.25, 1), expect.closeTo(0.75, 1)]);

    kit.press('button', 300);
    expect(kit.watch().approximate).toBe(false);
    expect(shown(kit)).toEqual({ 0: '#' });
  });

  test.each([0, 10, 60, 75, 90, 120])('a change every %i µs costs under a tenth', (us) => {
    const image = program(
      `DDRB = 0x40; DDRC = 0x40; for (;;) { PINB = 0x40; _delay_us(${us}); GPIOR1 = 0; }`,
    );
    const passes = (isMirrored: boolean): number => {
      const kit = new SplicedKit(isMirrored ? splicedUnchecked(image) : image);
      if (isMirrored) kit.connect();
      let count = 0;
      kit.emulated.chip.core.tapWrite(GPIOR1, () => count++);
      kit.run(300);
      return count;
    };
    expect(passes(true) / passes(false)).toBeGreaterThan(0.9);
  });

  test('a program that restarts itself is left with no sampling interrupt', () => {
    const kit = mirror(program(`${PWM_LOOP} _delay_ms(20); asm volatile("jmp 0");`));
    expect(kit.watch().approximate).toBe(true);
    kit.emulated.setControl('button', true);
    kit.run(5);
    kit.emulated.setControl('button', false);
    kit.run(30);
    expect(kit.emulated.usb.port).toBeNull();
    expect(kit.emulated.memory[TIMSK1]).toBe(0);
  });
});

describe('the program plays on', () => {
  /** The dot moves east by the board's own key while the fault lasts, and is seen there after it. */
  function playsThrough(begin: (kit: SplicedKit) => void, end: typeof begin): void {
    const kit = new SplicedKit(signaller).connect();
    begin(kit);
    kit.pressOnBoard('east');
    expect(pictureOf(kit.watch().real).indexOf('#')).toBe(18);
    end(kit);
    expect(shown(kit.connect())).toEqual({ 18: '#' });
    expect(kit.emulated.notices).toEqual([]);
  }

  test('while it is unplugged, and a held key is let go', () => {
    playsThrough(
      (kit) => {
        kit.send({ kind: 'keys', held: ['push'] });
        kit.run(20);
        kit.emulated.usb.setPlugged(false);
      },
      (kit) => {
        kit.pressOnBoard('push');
        expect(kit.bench.takeInfrared().map(({ byte }) => byte)).toEqual([17, 18]);
        kit.emulated.usb.setPlugged(true);
      },
    );
  });

  test('while the host does not read', () => {
    playsThrough(
      ({ emulated }) => (emulated.usb.reading = false),
      ({ emulated }) => (emulated.usb.reading = true),
    );
  });

  test('while the port is closed', () => {
    playsThrough(
      ({ emulated }) => emulated.usb.close(),
      ({ emulated }) => emulated.usb.open(),
    );
  });

  test('while garbage arrives', () => {
    const random = seededRandom(1);
    const garbage = Uint8Array.from({ length: 800 }, () => randomBelow(random, 256));
    playsThrough(
      ({ emulated }) => emulated.usb.write(garbage),
      () => {},
    );
  });

  test('after a reset', () => {
    const kit = new SplicedKit(signaller).connect();
    kit.press('east');
    kit.pressOnBoard('reset');
    expect(shown(kit.connect())).toEqual({ 17: '#' });
  });
});

test('the bootloader is entered on command, and by no other watchdog reset', () => {
  const image = program('wdt_enable(WDTO_250MS); while (bit_is_clear(PIND, 7)) wdt_reset();');
  const kit = mirror(image);
  const { port } = kit.emulated.usb;
  kit.press('button', 700);
  expect(kit.connect().emulated.usb.port).not.toBe(port);
  expect(kit.emulated.diagnostics.stop).toBeNull();
  kit.send({ kind: 'bootloader' });
  kit.run(700);
  expect(kit.emulated.diagnostics.stop?.message).toMatch(/bootloader/);
});
