/** Watches the core for faults. It changes nothing that the program can see. */
export interface CoreObserver {
  /** `fastRun` leaves whatever might be a fault to plain stepping, so that it passes here first. */
  beforePlainStep(opcode: number): void;
  beforeInterrupt(vector: number): void;
  afterReti(cycle: number): void;
  /** The stack is deeper than ever before. The instruction is still under way. */
  stackDeepened(pointer: number): void;
  /** A store to the working registers, which C makes only through a null pointer. */
  storedToRegisters(): void;
  haltedInErasedFlash(): void;
  restarted(): void;
}

export const NO_OBSERVER: CoreObserver = {
  beforePlainStep() {},
  beforeInterrupt() {},
  afterReti() {},
  stackDeepened() {},
  storedToRegisters() {},
  haltedInErasedFlash() {},
  restarted() {},
};
