import { describe, expect, it } from 'vitest';
import { BOOTLOADER_START, RAM_END, SPMCSR, SREG } from '../../../common/atmega32u2';
import { randomBelow, seededRandom, type Random } from '../../engine/random';
import { Bench } from '../bench';
import { Core } from './core';
import { fastRun } from './fast-run';
import { plainStep } from './plain-step';

const EDGE_BYTES = [0, 1, 0x0f, 0x10, 0x7f, 0x80, 0xfe, 0xff];
const POINTER_HIGH_BYTES = [27, 29, 31, 0x5e];

const randomBytes = (random: Random, length: number): Uint8Array =>
  Uint8Array.from({ length }, () =>
    random() < 0.4 ? EDGE_BYTES[randomBelow(random, EDGE_BYTES.length)]! : randomBelow(random, 256),
  );

function stateOf({
  pc,
  cycles,
  lowestStackPointer,
  shieldedCycle,
  state,
  calls,
  SP,
}: Core): string {
  const returns = [calls.at(SP), calls.at(SP + 2)].map((call) => call?.returnTo);
  return [pc, cycles, lowestStackPointer, shieldedCycle, state, returns].join();
}

const bareCore = (image: Uint8Array): Core => new Core(image, new Uint8Array(), 0, () => {});

describe('fastRun', () => {
  it('matches plain stepping on every opcode', () => {
    const random = seededRandom(1);
    const image = randomBytes(random, BOOTLOADER_START);
    const [fast, plain] = [bareCore(image), bareCore(image)];
    const memories = Array.from({ length: 1009 }, () => {
      const memory = randomBytes(random, RAM_END + 1);
      for (const high of POINTER_HIGH_BYTES) if (random() < 0.9) memory[high]! %= 5;
      memory[SPMCSR] = 0;
      return memory;
    });

    const mismatches: string[] = [];
    let handled = 0;
    for (let trial = 0; trial < 8 * 0x10000; trial++) {
      const opcode = trial & 0xffff;
      const pc = randomBelow(random, fast.programEnd);
      const operand = randomBelow(random, trial & 0x10000 ? 0x600 : 0x10000);
      for (const core of [fast, plain]) {
        core.data.set(memories[trial % memories.length]!);
        core.progMem.set([opcode, operand], pc);
        Object.assign(core, { pc, cycles: 0, shieldedCycle: -1, lowestStackPointer: RAM_END });
        core.state = 'running';
        const { SP, data } = core;
        if (trial & 0x20000) core.calls.called(SP + 2, (data[SP + 1]! << 8) | data[SP + 2]!);
      }
      fast.clock.limit = 1;
      if (fastRun(fast)) handled++;
      else plainStep(fast);
      plainStep(plain);
      if (stateOf(fast) !== stateOf(plain) || Buffer.compare(fast.data, plain.data) !== 0) {
        mismatches.push(opcode.toString(16));
      }
    }
    expect(mismatches.slice(0, 20)).toEqual([]);
    expect(handled / (8 * 0x10000)).toBeGreaterThan(0.9);
  });

  it('matches plain stepping on random programs, which crash neither', () => {
    for (let seed = 0; seed < 150; seed++) {
      const image = randomBytes(seededRandom(seed), BOOTLOADER_START);
      const [fast, plain] = [true, false].map((shortcuts) => {
        const bench = new Bench({ shortcuts });
        const { chip, leds } = bench.load('A', image);
        bench.run(20);
        return [
          stateOf(chip.core),
          Buffer.from(chip.core.data).toString('hex'),
          leds.read().lit.join(),
        ];
      });
      expect(fast, `seed ${seed}`).toEqual(plain);
    }
  });
});

describe('plainStep', () => {
  const [C, Z, N, V, S, H] = [1, 2, 4, 8, 16, 32];

  it.each([
    {
      name: 'add r16, r17 carries out of bit 3',
      opcode: 0x0f01,
      r16: 8,
      r17: 8,
      before: 0,
      after: H,
    },
    { name: 'add r16, r17 ignores bit 0', opcode: 0x0f01, r16: 1, r17: 1, before: H, after: 0 },
    {
      name: 'sub r16, r17 borrows from bit 4',
      opcode: 0x1b01,
      r16: 16,
      r17: 8,
      before: 0,
      after: H,
    },
    {
      name: 'sbc r16, r17 wraps to zero',
      opcode: 0x0b01,
      r16: 0,
      r17: 255,
      before: C | Z,
      after: C | Z | H,
    },
    { name: 'neg r16 overflows', opcode: 0x9501, r16: 128, r17: 0, before: S, after: C | N | V },
    { name: 'sbiw r24, 0 keeps H', opcode: 0x9700, r16: 0, r17: 0, before: H, after: H | Z },
  ])('sets the flags as the manual says: $name', ({ opcode, r16, r17, before, after }) => {
    const core = bareCore(Uint8Array.of(opcode & 0xff, opcode >> 8));
    core.data.set([r16, r17], 16);
    core.data[SREG] = before;
    plainStep(core);
    expect(core.SREG).toBe(after);
  });
});
