import { UCSR1A } from '../../../common/atmega32u2';
import type { Chip } from '../chip/chip';
import { TICKS_PER_US } from '../chip/clock';
import { RXC } from '../chip/usart/registers';

/** Time for a few calls, or for a short interrupt. */
const PROMPT_TICKS = 30 * TICKS_PER_US;
const [SHORTEST_WAIT, LONGEST_WAIT] = [145 * TICKS_PER_US, 220 * TICKS_PER_US];

/**
 * Recognises the course's `ir_uart_putc` throwing a byte away. It polls the USART until its own byte
 * has gone, leaves it alone for 150 µs, and then reads and drops any byte that is there. That rhythm
 * tells it from other reads, even in a program with no symbols.
 */
export class EchoCheck {
  /** What the program did last, if it has kept to the rhythm so far, and when. */
  private stage: 'sent' | 'saw-sent' | 'saw-byte' | null = null;
  private since = 0;

  constructor(private readonly chip: Chip) {
    chip.usart.transmitter.onFinished = () => this.enter('sent');
    chip.core.tapRead(UCSR1A, () => this.statusRead());
  }

  /** Called as the program reads a byte. True if that is the read that drops it. */
  byteRead(): boolean {
    const isDropped = this.stage === 'saw-byte' && this.elapsed <= PROMPT_TICKS;
    this.enter(null);
    return isDropped;
  }

  private get elapsed(): number {
    return this.chip.core.clock.now - this.since;
  }

  private statusRead(): void {
    if (this.stage === 'sent') {
      this.enter(this.elapsed <= PROMPT_TICKS ? 'saw-sent' : null);
    } else if (this.stage === 'saw-sent') {
      const hasWaited = this.elapsed >= SHORTEST_WAIT && this.elapsed <= LONGEST_WAIT;
      this.enter(hasWaited && this.chip.usart.receiver.status & RXC ? 'saw-byte' : null);
    }
  }

  private enter(stage: EchoCheck['stage']): void {
    const { clock } = this.chip.core;
    this.stage = stage;
    this.since = clock.now;
    clock.disturb();
  }
}
