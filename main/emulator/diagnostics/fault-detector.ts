import { BOOTLOADER_START, PC_MASK, RAM_START } from '../../../common/atmega32u2';
import type { KitNotice, StackFrame } from '../../../common/debugging';
import type { NoticeCause } from '../../../common/notices';
import type { Chip } from '../chip/chip';
import { TICKS_PER_MS } from '../chip/clock';
import type { Core } from '../chip/core';
import type { CoreObserver } from '../chip/observer';
import {
  CALL,
  callBefore,
  callTarget,
  CLI,
  ICALL,
  IJMP,
  JUMP_TO_SELF,
  jumpTarget,
  RET,
} from '../chip/opcodes';
import type { Symbols } from '../program/program';
import { backtrace } from './backtrace';
import type { Fault } from './notice-list';
import { STARVED_MS, StarvationWatch } from './starvation';
import { vectorName } from './vector-names';

export interface ProgramLayout {
  symbols: Symbols;
  /** The address after the last global variable. */
  staticEnd: number;
  /** The address after the last block that `malloc` has given out, as far as is known. */
  heapEnd(): number;
  /** The word address of `exit`, if known. */
  exit: number | null;
}

export interface FaultListener {
  report(fault: Fault): void;
  restarted(): void;
}

/** Where `exit` comes to rest, after any destructors: the first `cli` with an endless loop behind it. */
const haltAfter = (flash: Uint16Array, exit: number): number =>
  flash.findIndex((opcode, pc) => pc >= exit && opcode === CLI && flash[pc + 1] === JUMP_TO_SELF);

/** Recognises the faults that a real kit suffers in silence. The chip carries on as a real one would. */
export class FaultDetector implements CoreObserver {
  private readonly core: Core;
  private readonly starvation: StarvationWatch;
  private readonly halt: number;
  /** The lowest address that the stack can take without a new complaint. */
  private stackFloor: number;
  /** The calls in progress at a return that may end the program, since they are gone by then. */
  private fatalReturn: StackFrame[] | null = null;

  constructor(
    { core, usart }: Chip,
    private readonly layout: ProgramLayout,
    private readonly listener: FaultListener,
  ) {
    this.core = core;
    this.halt = layout.exit === null ? -1 : haltAfter(core.progMem, layout.exit);
    this.stackFloor = layout.staticEnd;
    this.starvation = new StarvationWatch(core, (vector, handlerReturns) =>
      this.report('warning', {
        code: handlerReturns ? 'frequent-interrupt' : 'endless-handler',
        vector: vectorName(vector),
        ms: STARVED_MS,
      }),
    );
    usart.onWriteWhileDisabled = () => this.reportStore('warning', { code: 'transmitter-off' });
  }

  beforePlainStep(opcode: number): void {
    const { data, pc, progMem } = this.core;
    if (opcode === ICALL || opcode === IJMP) {
      if (data[30] === 0 && data[31] === 0) this.report('crash', { code: 'null-call' });
    } else if (opcode === CALL) {
      if (progMem[pc + 1] === 0) this.report('crash', { code: 'null-call' });
    } else if (opcode === RET) {
      this.checkReturn();
    } else if (pc === this.halt) {
      this.stop({ code: this.fatalReturn ? 'main-returned' : 'exit-called' });
    }
  }

  beforeInterrupt(vector: number): void {
    const { progMem } = this.core;
    // avr-libc points each unused vector at `__bad_interrupt`, which jumps to the reset vector.
    const handler = jumpTarget(progMem, 2 * vector);
    if (handler === 0 || (handler !== null && jumpTarget(progMem, handler) === 0)) {
      // The code that it breaks into is not to blame.
      this.report('crash', { code: 'unhandled-interrupt', vector: vectorName(vector) }, () =>
        backtrace(this.core, this.layout.symbols, this.core.pc, true),
      );
    } else this.starvation.enter(vector);
  }

  afterReti(cycle: number): void {
    this.starvation.leave(cycle);
  }

  stackDeepened(pointer: number): void {
    const cause = this.overflowAt(pointer + 1);
    if (cause) this.core.afterInstruction(() => this.report('crash', cause));
  }

  storedToRegisters(): void {
    this.reportStore('crash', { code: 'null-write' });
  }

  haltedInErasedFlash(): void {
    this.stop({
      code: 2 * this.core.pc >= BOOTLOADER_START ? 'jumped-to-bootloader' : 'ran-past-end',
    });
  }

  restarted(): void {
    this.fatalReturn = null;
    this.listener.restarted();
  }

  private overflowAt(deepest: number): NoticeCause | null {
    const { layout } = this;
    if (deepest >= layout.staticEnd)
      return deepest < layout.heapEnd() ? { code: 'stack-hit-heap' } : null;
    if (deepest >= this.stackFloor) return null;
    const isInRam = deepest >= RAM_START;
    this.stackFloor = isInRam ? RAM_START : -Infinity;
    const victim = layout.symbols.variables.find(({ address, size }) => address + size > deepest);
    return isInRam
      ? { code: 'stack-hit-globals', variable: victim?.name ?? null }
      : { code: 'stack-outgrew-ram' };
  }

  private checkReturn(): void {
    const { data, progMem, calls, programEnd } = this.core;
    const pointer = this.core.SP + 2;
    const target = ((data[pointer - 1]! << 8) | data[pointer]!) & PC_MASK;
    if (
      target >= programEnd ||
      (this.layout.exit !== null && jumpTarget(progMem, target) === this.layout.exit)
    ) {
      this.fatalReturn = this.stackAt(this.core.pc);
    }
    const expected = calls.at(pointer)?.returnTo;
    if (expected === undefined || callTarget(progMem, expected - 1) === expected) return;
    // Code that changes its return address on purpose steps over a word, or returns for another call.
    const isDeliberate = Math.abs(target - expected) <= 2 || callBefore(progMem, target) !== null;
    if (!isDeliberate) this.report('crash', { code: 'overwritten-return' });
  }

  private stackAt(pc: number): StackFrame[] {
    return backtrace(this.core, this.layout.symbols, pc);
  }

  private report(
    kind: KitNotice['kind'],
    cause: NoticeCause,
    stack = (): StackFrame[] => this.stackAt(this.core.pc),
    time = this.core.clock.now,
  ): void {
    const { core } = this;
    const place = (): string =>
      [core.pc, ...core.calls.above(core.SP).map(({ returnTo }) => returnTo)].join();
    this.listener.report({ kind, cause, atMs: time / TICKS_PER_MS, place, stack });
  }

  /** For the store that is under way. Its address is known only once it has ended. */
  private reportStore(kind: KitNotice['kind'], cause: NoticeCause): void {
    const { core } = this;
    const time = core.clock.now;
    core.afterInstruction(() => this.report(kind, cause, () => this.stackAt(core.pc - 1), time));
  }

  private stop(cause: NoticeCause): void {
    this.report('stop', cause, () => this.fatalReturn ?? this.stackAt(this.core.pc));
  }
}
