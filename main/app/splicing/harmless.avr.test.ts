import { describe, expect, test } from 'vitest';
import { BOOTLOADER_START } from '../../../common/atmega32u2';
import { DDRD, PIND, PORTD, wordsOf } from '../../../common/atmega32u2';
import { LED_REGISTERS } from '../../../common/wiring';
import { makeHex } from '../../emulator/hex';
import { boot, program } from '../../emulator/testing/programs';
import { AGENT_START, readAgent } from '../../funkit/splice/agent';
import { decode, operandOf } from '../../funkit/splice/reading/instructions';
import { splice } from '../../funkit/splice/splice';
import { valueOf } from '../../testing/value-of';
import { findDifference } from './compare';
import { AGENT, SplicedKit } from './testing/spliced-kit';
import { SIGNALLERS, splicedUnchecked } from './testing/programs';
import { runTrial } from './trial';

/** Where `report` puts its low byte. */
const GPIOR1 = 0x4a;
const PIN_REGISTERS = [...LED_REGISTERS, PIND, DDRD, PORTD];

describe('the agent drives no pin', () => {
  test('none of its instructions writes to a port, or to flash', () => {
    const flash = wordsOf(AGENT);
    const written: number[] = [];
    // Its descriptors lie between the jump that ends the reset code and the first interrupt.
    const { reset, onSample } = readAgent(AGENT);
    for (const start of [reset, onSample]) {
      for (let one = decode(flash, start); one; one = decode(flash, one.next)) {
        expect(one.operation).not.toBe('spm');
        const operand = operandOf(one);
        if (operand?.writes && operand.pointer === null) written.push(operand.offset);
        if (start === reset && one.words.length === 2 && one.operation === 'jmp') break;
      }
    }
    expect(written.length).toBeGreaterThan(100);
    expect(written.filter((address) => PIN_REGISTERS.includes(address))).toEqual([]);
  });

  test('nor does it through a pointer, whatever the host asks', () => {
    const kit = new SplicedKit(
      splicedUnchecked(
        program(`start_usart(); for (;;) {
          if (bit_is_set(UCSR1A, RXC1)) report(UDR1);
          GPIOR2 = PINB + PINC + PIND;
        }`),
      ),
    );
    const written: number[] = [];
    for (const at of PIN_REGISTERS) kit.emulated.chip.core.tapWrite(at, () => written.push(at));
    kit.connect();
    kit.send({ kind: 'keys', held: ['north', 'south', 'east', 'west', 'push', 'button'] });
    for (let byte = 0; byte < 8; byte++) kit.send({ kind: 'infrared', byte });
    kit.run(100);
    kit.emulated.usb.close();
    kit.run(20);
    kit.emulated.usb.open();
    kit.connect().send({ kind: 'bootloader' });
    kit.run(700);
    expect(kit.emulated.diagnostics.stop?.message).toMatch(/bootloader/);
    expect(written).toEqual([]);
  });
});

describe("no image reaches the bootloader's flash", () => {
  const withTable = (bytes: number): Uint8Array =>
    program('report(pgm_read_byte(table + PIND));', `const char table[${bytes}] PROGMEM = {1};`);

  test('the largest program that fits is spliced, and one word more is refused', () => {
    const { flashLeft } = valueOf(splice(withTable(20_000), AGENT, 'game'));
    const largest = valueOf(splice(withTable(20_000 + flashLeft), AGENT, 'game'));
    expect(largest.flashLeft).toBe(0);
    expect(largest.image.length).toBeLessThanOrEqual(BOOTLOADER_START);
    expect(makeHex(largest.image)).not.toMatch(/^:..[7-9A-F]/im);
    const code = 2 * readAgent(AGENT).reset;
    expect(largest.image.subarray(code)).toEqual(AGENT.subarray(code));
    expect(new SplicedKit(largest.image).connect().program?.name).toBe('game');

    expect(splice(withTable(20_002 + flashLeft), AGENT, 'game')).toMatchObject({
      error: { code: 'flash-short', missing: 2 },
    });
  });

  test('the agent has nothing below its own place', () => {
    expect(new Set(AGENT.subarray(0, 2 * AGENT_START))).toEqual(new Set([0xff]));
  });
});

describe('with no host', () => {
  test.each(Object.entries(SIGNALLERS))('a program %s runs as it did', (_, build) => {
    const image = build();
    const [plain, spliced] = [runTrial(image), runTrial(splicedUnchecked(image), { delayMs: 0.7 })];
    expect(findDifference(plain.windows, spliced.windows)).toBeUndefined();
    expect(spliced.windows.flatMap(({ sent }) => sent)).toEqual([13, 17]);
    expect(spliced.emulated.notices).toEqual([]);
  });

  test('the agent takes not one cycle', () => {
    const image = program('_delay_ms(20); report(0); _delay_ms(300); report(1);');
    const [plain, spliced] = [image, splicedUnchecked(image)].map((one) => {
      const { bench, kit, times } = boot(one);
      kit.usb.setPlugged(false);
      bench.run(400);
      return times[1]! - times[0]!;
    });
    expect(spliced).toBeCloseTo(plain!, 6);
  });
});

describe('with a host', () => {
  /** Runs a program that keeps reporting 0, or 1 if something has gone wrong. */
  function reportsOf(statements: string): number[] {
    const image = program(`DDRB = 0x40; DDRC = 0x40; ${statements}`);
    const kit = new SplicedKit(splicedUnchecked(image));
    const reports = new Set<number>();
    kit.emulated.chip.core.onWrite(GPIOR1, (byte) => reports.add(byte));
    kit.connect().press('button', 200);
    return [...reports];
  }

  test('a timed sequence is never interrupted', () => {
    const loop = `for (uint8_t n = 0;; n++) {
      WDTCSR = _BV(WDCE) | _BV(WDE); WDTCSR = n & 7;
      report(WDTCSR != (n & 7));
      if (n % 3) asm("nop");
    }`;
    expect(reportsOf(loop)).toEqual([0]);
  });

  test("timer 1's 16-bit registers read and write whole", () => {
    const loop = `TCCR1B = _BV(CS11); for (uint16_t n = 0;; n += 257) {
      OCR1B = n;
      uint16_t before = TCNT1;
      PINB = 0x40;
      report(OCR1B != n || (uint16_t)(TCNT1 - before) > 200);
    }`;
    expect(reportsOf(loop)).toEqual([0]);
  });

  test('a stub keeps the registers and the flags', () => {
    const loop = `for (;;) {
      uint8_t kept, flags;
      asm volatile("ldi r24, 7 $ ldi r25, 7 $ ldi r30, 7 $ ldi r31, 7 $ sec $ sez $ set"
        "$ sbic 0x09, 7 $ nop $ in r18, 0x09 $ in %1, 0x3f"
        "$ add r24, r25 $ add r24, r30 $ add r24, r31 $ mov %0, r24"
        : "=r"(kept), "=r"(flags) :: "r18", "r24", "r25", "r30", "r31");
      report(kept != 28 || (flags & 0xc3) != 0xc3);
    }`;
    expect(reportsOf(loop)).toEqual([0]);
  });

  test('infrared that is made on the pins still gets through', () => {
    const flash = `static void flash(uint8_t units) {
      for (uint8_t n = 21 * units; n; n--) { PORTD |= 1; _delay_us(13.6); PORTD &= ~1; _delay_us(13.3); }
      _delay_us(600);
    }`;
    const talker = `DDRD = 9; for (uint8_t n = 0;; n++) {
      flash(4); for (uint8_t bit = 0; bit < 8; bit++) flash(1 + (n >> bit & 1)); _delay_us(600);
    }`;
    const kit = new SplicedKit(splicedUnchecked(program(talker, flash))).connect();
    // Enumeration has longer interrupts, which can spoil a byte.
    kit.bench.takeInfrared();
    kit.run(300);
    const bytes = kit.bench.takeInfrared().map(({ byte }) => byte);
    expect(bytes.length).toBeGreaterThan(15);
    expect(bytes).toEqual(bytes.map((_, index) => bytes[0]! + index));
  });
});
