import { describe, expect, it } from 'vitest';
import { resourcePath } from '../../hosts/paths';
import { runFor } from '../testing/programs';

describe('the piezo', () => {
  const tone = (setup: string, toggle: string, us = 1136): string =>
    `${setup} for (int n = 0; n < 88; n++) { _delay_us(${us}); ${toggle} }`;

  it.each([
    ['PD6 alone', 'DDRD = 0x40;', 'PIND = 0x40;'],
    ['PD4 and PD6 in antiphase', 'DDRD = 0x50; PORTD = 0x10;', 'PIND = 0x50;'],
    ['those pins one after the other', 'DDRD = 0x50; PORTD = 0x10;', 'PIND = 0x10; PIND = 0x40;'],
  ])('sounds from %s, until they rest', (_, setup, toggle) => {
    const { bench, kit } = runFor(50, tone(setup, toggle));
    expect(kit.piezo.hz).toBeCloseTo(440, -0.5);
    bench.run(60);
    expect(kit.piezo.hz).toBeNull();
  });

  it.each([
    ['pins in phase', 'DDRD = 0x50;', 'PIND = 0x50;'],
    ['a pin that is not an output', '', 'PIND = 0x40;'],
  ])('is silent for %s', (_, setup, toggle) => {
    expect(runFor(50, tone(setup, toggle)).kit.piezo.hz).toBeNull();
  });
});

describe('the console', () => {
  it('shows what printf prints, through the shipped header', () => {
    const { kit } = runFor(
      20,
      String.raw`console_init(); printf("%d ships at 5 €\r\n\033[2J", 3);`,
      `#include "${resourcePath('workbench', 'console.h')}"`,
    );
    expect([kit.console.take(), kit.console.take()]).toEqual(['3 ships at 5 €\n\ufffd[2J', '']);
  });

  it('says how much of a flood it has left out', () => {
    const { kit } = runFor(100, 'for (long n = 0; n < 70000; n++) GPIOR2 = 65;');
    expect(kit.console.take()).toBe(`${'A'.repeat(65_536)}\n[4464 more bytes were left out]\n`);
  });
});
