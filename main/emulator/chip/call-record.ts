import { PC_MASK, RAM_END } from '../../../common/atmega32u2';

const [INTERRUPT, PRESENT] = [0x4000, 0x8000];

export interface RecordedCall {
  /** The stack pointer before the call. */
  pointer: number;
  returnTo: number;
  isInterrupt: boolean;
}

/**
 * The return addresses that are on the stack, each noted under the stack pointer that pushed it.
 * RAM cannot tell them from data, and by the time of a crash may have been overwritten.
 */
export class CallRecord {
  private readonly entries = new Uint16Array(RAM_END + 1);

  called(pointer: number, returnTo: number): void {
    this.entries[pointer] = PRESENT | (returnTo & PC_MASK);
  }

  interrupted(pointer: number, returnTo: number): void {
    this.entries[pointer] = PRESENT | INTERRUPT | returnTo;
  }

  returned(pointer: number): void {
    this.entries[pointer] = 0;
  }

  /** For a jump that abandons every call deeper than `pointer`, as `longjmp` does. */
  unwindTo(pointer: number): void {
    this.entries.fill(0, 0, pointer + 1);
  }

  /** Records a return only if it goes back to where its call came from. */
  returnedAsExpected(pointer: number, returnTo: number): boolean {
    if ((this.entries[pointer]! & ~INTERRUPT) !== PRESENT + returnTo) return false;
    this.entries[pointer] = 0;
    return true;
  }

  at(pointer: number): RecordedCall | null {
    const entry = this.entries[pointer];
    if (!entry) return null;
    return { pointer, returnTo: entry & PC_MASK, isInterrupt: (entry & INTERRUPT) !== 0 };
  }

  /** How many interrupt handlers are in progress. */
  interruptDepth(stackPointer: number): number {
    let depth = 0;
    for (let pointer = stackPointer + 1; pointer <= RAM_END; pointer++) {
      if (this.entries[pointer]! & INTERRUPT) depth++;
    }
    return depth;
  }

  /** Innermost first. */
  above(stackPointer: number): RecordedCall[] {
    const calls: RecordedCall[] = [];
    for (let pointer = stackPointer + 1; pointer <= RAM_END; pointer++) {
      const call = this.at(pointer);
      if (call) calls.push(call);
    }
    return calls;
  }
}
