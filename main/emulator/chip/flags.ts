// Each function returns the status register after an operation. `result` may be out of range.

export const CARRY = 0x01;
export const ZERO = 0x02;
export const TRANSFER = 0x40;
const HALF_CARRY = 0x20;
/** I and T, which arithmetic never touches. */
const KEPT = 0xc0;

/** Z, N, V and S, from a byte and an overflow of 0 or 1. */
function signFlags(byte: number, overflow: number): number {
  const negative = byte >> 7;
  return (
    (((byte - 1) >> 8) & ZERO) | (negative << 2) | (overflow << 3) | ((negative ^ overflow) << 4)
  );
}

function arithmeticFlags(sreg: number, carries: number, result: number): number {
  // Bit n of `carries` is the carry into bit n. Overflow is a mismatch in and out of the sign bit.
  const overflow = ((carries >> 7) ^ (carries >> 8)) & 1;
  const carryFlags = ((carries << 1) & HALF_CARRY) | ((carries >> 8) & CARRY);
  return (sreg & KEPT) | carryFlags | signFlags(result & 0xff, overflow);
}

/** For addition and subtraction alike. */
export const afterArithmetic = (
  sreg: number,
  left: number,
  right: number,
  result: number,
): number => arithmeticFlags(sreg, left ^ right ^ result, result);

/** SBC, SBCI and CPC can only keep Z or clear it, so that it covers every byte of a wide value. */
export const afterBorrow = (sreg: number, left: number, right: number, result: number): number =>
  afterArithmetic(sreg, left, right, result) & (sreg | ~ZERO);

export const afterLogic = (sreg: number, byte: number, overflow: number): number =>
  (sreg & (KEPT | HALF_CARRY | CARRY)) | signFlags(byte, overflow);

export const afterShiftRight = (sreg: number, byte: number, carry: number): number =>
  (sreg & (KEPT | HALF_CARRY)) | carry | signFlags(byte, (byte >> 7) ^ carry);

/** For ADIW and SBIW. */
export function afterWordArithmetic(sreg: number, before: number, result: number): number {
  const carries = before ^ result;
  const overflow = ((carries >> 15) ^ (carries >> 16)) & 1;
  const signAndAnyBit = ((result >> 8) & 0x80) | (result & 0xffff ? 1 : 0);
  const carry = (carries >> 16) & CARRY;
  return (sreg & (KEPT | HALF_CARRY)) | carry | signFlags(signAndAnyBit, overflow);
}
