import { PC_MASK } from '../../../common/atmega32u2';

export const [JMP, CALL, IJMP, ICALL] = [0x940c, 0x940e, 0x9409, 0x9509];
export const [RET, RETI, SEI, CLI] = [0x9508, 0x9518, 0x9478, 0x94f8];
export const BREAK = 0x9598;
/** `rjmp .-2` */
export const JUMP_TO_SELF = 0xcfff;
/** The top four bits. */
const [RJMP, RCALL] = [0xc, 0xd];

/** Flash, by word address. */
export type Flash = ArrayLike<number>;

function destination(flash: Flash, pc: number, long: number, relative: number): number | null {
  const opcode = flash[pc] ?? 0;
  if (opcode === long) return (flash[pc + 1] ?? 0) & PC_MASK;
  return opcode >> 12 === relative ? (pc + 1 + ((opcode << 20) >> 20)) & PC_MASK : null;
}

/** Where the JMP or RJMP at an address leads. Null for another instruction. */
export const jumpTarget = (flash: Flash, pc: number): number | null =>
  destination(flash, pc, JMP, RJMP);

/** Where the CALL or RCALL at an address leads. Null for another instruction. */
export const callTarget = (flash: Flash, pc: number): number | null =>
  destination(flash, pc, CALL, RCALL);

/** The address of the call that would return to `pc`, if there is one. */
export function callBefore(flash: Flash, pc: number): number | null {
  if (flash[pc - 2] === CALL) return pc - 2;
  const opcode = flash[pc - 1] ?? 0;
  return opcode === ICALL || opcode >> 12 === RCALL ? pc - 1 : null;
}
