import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { describeStack, type InspectedFrame } from '../../../common/debugging';
import { scratchFolder } from '../../testing/scratch-folder';
import { boot, compileWithSymbols } from '../testing/programs';

const FN = '__attribute__((noinline, noclone))';

/** Every call keeps values across deeper calls, which an interrupt breaks into anywhere. */
const SOURCE = `typedef enum { PLACING, FIRING } phase_t;
typedef struct { int8_t x, y; } point_t;
volatile uint8_t seed = 7, sink;
${FN} void keep(void *anything) { sink = !anything; }
${FN} void churn(void) { uint32_t a = seed, b = seed, c = seed, d = seed; keep(0); sink = a * b + c * d; }
ISR(TIMER0_OVF_vect) { churn(); }
${FN} void aim(int16_t range, phase_t phase) {
  point_t cursor = {-2, 6};
  keep(&cursor); churn();
  sink = range / seed; sink = phase / seed; }
${FN} void turn(uint32_t score) {
  uint8_t big[70] = {9};
  keep(big); aim(-300, FIRING); churn();
  sink = score / 3; }
int main(void) {
  uint8_t hits = 3;
  full_speed(); TCCR0B = 2; TIMSK0 = 1; sei();
  for (;;) { keep(&hits); turn(100000); } }`;

const RIGHT = {
  hits: '3',
  score: '100000',
  big: `{9${', 0'.repeat(69)}}`,
  range: '-300',
  phase: 'FIRING',
  cursor: '{x = -2, y = 6}',
};

function stacksOf(source: string, flags: string[], count: number): InspectedFrame[][] {
  const { bench, kit } = boot(compileWithSymbols(source, flags));
  bench.run(20);
  return Array.from({ length: count }, () => {
    bench.run(0.0073);
    return kit.diagnostics.inspect().stack;
  });
}

describe('the variables of each call', () => {
  it.each([
    [['-gstabs+']],
    [['-gstabs+', '-O0', '-w']],
    [['-gdwarf-2']],
    [['-gdwarf-4']],
    [['-gdwarf-4', '-O0', '-w']],
    [['-gstabs+', '-mcall-prologues']],
  ])('are right wherever a deeper call or an interrupt has got to (%j)', (flags) => {
    const seen = new Map<string, Set<string | null>>();
    const stacks = stacksOf(SOURCE, flags, 500);
    for (const stack of stacks) {
      const churning = stack.findLastIndex((frame) => frame.function === 'churn');
      // An interrupt may have come before the interrupted call's own variables were set.
      if (churning < 0 || stack[churning + 1]?.function?.startsWith('TIMER0')) continue;
      for (const { name, value } of stack.slice(churning + 1).flatMap((it) => it.variables)) {
        // Registers cannot be traced from the middle of the prologue that functions share.
        if (value === null && flags.includes('-mcall-prologues')) continue;
        seen.set(name, (seen.get(name) ?? new Set()).add(value));
      }
    }
    const expected = Object.entries(RIGHT).map(
      ([name, value]) => [name, new Set([value])] as const,
    );
    expect(seen).toEqual(new Map(expected));
    expect(stacks.some((stack) => stack.some((frame) => frame.interrupted))).toBe(true);
  });

  const INLINED = `volatile uint8_t seed = 7, sink;
${FN} void wait(int16_t given) { sink = given; sink = given >> 8; while (seed); }
static inline void fire(uint8_t column) {
  wait(-300);
  sink = column; }
int main(void) {
  uint8_t spent = seed, limit = 40; sink = spent + limit;
  fire(seed + 1);
  for (;;); }`;

  it('include an inlined call and an argument whose register was reused, and say which were optimised away', () => {
    const [stack] = stacksOf(INLINED, ['-gdwarf-4'], 1);
    expect(describeStack(stack!)).toEqual([
      'in wait (game.c:2)',
      'called from fire (game.c:4)',
      'called from main (game.c:8)',
    ]);
    expect(stack!.map((frame) => frame.variables)).toMatchObject([
      [{ name: 'given', value: '-300' }],
      [{ name: 'column', isArgument: true, value: '8', isUncertain: false }],
      [
        { name: 'spent', value: null },
        { name: 'limit', value: '40' },
      ],
    ]);
  });

  it('are uncertain in a register, and only there, under stabs', () => {
    const variables = stacksOf(SOURCE, ['-gstabs+'], 200).flatMap((stack) =>
      stack.flatMap((frame) => frame.variables),
    );
    expect(variables).toContainEqual(expect.objectContaining({ name: 'score', isUncertain: true }));
    expect(variables.filter((it) => it.name === 'hits' && it.isUncertain)).toEqual([]);
  });
});

describe('globals', () => {
  it.each(['-gstabs+', '-gdwarf-4'])('keep their files under -flto (%s)', (flag) => {
    const other = join(scratchFolder(), 'other.c');
    writeFileSync(other, 'static volatile int count = 50; void tick(void) { count++; }');
    const source = `static volatile int count = 1; void tick(void);
      int main(void) { tick(); count++; for (;;); }`;
    const { bench, kit } = boot(compileWithSymbols(source, [flag, '-flto', other]));
    bench.run(5);
    expect(kit.diagnostics.inspect().globals).toMatchObject([
      { name: 'count', file: 'game.c', value: '2' },
      { name: 'count', file: 'other.c', value: '51' },
    ]);
  });

  it.each(['-gstabs+', '-gdwarf-4'])('are told from constant tables (%s)', (flag) => {
    const source = `typedef const struct { uint8_t width; } font_t;
      font_t font = {5}; const uint8_t pins[2] = {1, 2}; const char *text = "a";
      int main(void) { for (;;); }`;
    const { globals } = boot(compileWithSymbols(source, [flag])).kit.diagnostics.inspect();
    expect(Object.fromEntries(globals.map((it) => [it.name, it.isConstant]))).toEqual({
      font: true,
      pins: true,
      text: false,
    });
  });
});
