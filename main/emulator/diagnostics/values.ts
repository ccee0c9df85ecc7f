// Writes a value as C would, from its bytes and its type.
import type { ProgramSymbol, ValueType } from '../program/program';

/** A value's bytes, lowest first. Null stands for one that the compiler has not kept. */
export type Bytes = (number | null)[];

const MAX_VALUE_LENGTH = 400;
const OPTIMISED_AWAY = '<optimised away>';

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');
const isPrintable = (byte: number): boolean => byte >= 0x20 && byte < 0x7f;

/** Some bits of the bytes, from any bit of the first byte on. */
function bitsOf(bytes: Uint8Array, offset: number, count: number, signed: boolean): bigint {
  const whole = bytes.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
  return (signed ? BigInt.asIntN : BigInt.asUintN)(count, whole >> BigInt(offset));
}

/** A C string, if that is all that the array holds. */
function asString(bytes: Uint8Array): string | null {
  const text = bytes.subarray(0, bytes.includes(0) ? bytes.indexOf(0) : bytes.length);
  const isText = text.length > 0 ? text.every(isPrintable) : bytes.every((byte) => byte === 0);
  return isText ? JSON.stringify(String.fromCharCode(...text)) : null;
}

/** The value that takes `bits` bits of memory, from bit `at` on. */
function format(
  functions: ProgramSymbol[],
  memory: Bytes,
  type: ValueType,
  at: number,
  bits: number,
): string {
  const span = memory.slice(at >> 3, (at + bits + 7) >> 3);
  const isWhole = !span.includes(null);
  if (!isWhole && type.kind !== 'array' && type.kind !== 'struct') return OPTIMISED_AWAY;
  const bytes = Uint8Array.from(span, Number);
  const number = (signed = false): bigint => bitsOf(bytes, at & 7, bits, signed);
  switch (type.kind) {
    case 'signed':
    case 'unsigned':
      return String(number(type.kind === 'signed'));
    case 'bool':
      return ['false', 'true'][Number(number())] ?? String(number());
    case 'char': {
      const code = Number(number());
      return isPrintable(code) ? `${code} '${String.fromCharCode(code)}'` : String(number(true));
    }
    case 'float':
      if (bytes.length !== 4) break;
      return String(Number(Buffer.from(bytes).readFloatLE().toPrecision(7)));
    case 'enum': {
      const named = type.names.find(([value]) => BigInt.asUintN(bits, BigInt(value)) === number());
      return named?.[1] ?? String(number(true));
    }
    case 'pointer':
      return number() === 0n ? 'NULL' : `0x${hex(Number(number()), 4)}`;
    case 'function-pointer': {
      const target = functions.find(({ address }) => address === 2 * Number(number()));
      return (
        (number() !== 0n && target?.name) ||
        format(functions, memory, { ...type, kind: 'pointer' }, at, bits)
      );
    }
    case 'array': {
      const step = bits / type.length;
      if (step < 8 || step % 8 !== 0) break;
      const text = type.element.kind === 'char' && isWhole ? asString(bytes) : null;
      const element = (index: number): string =>
        format(functions, memory, type.element, at + index * step, step);
      return (
        text ?? `{${Array.from({ length: type.length }, (_, index) => element(index)).join(', ')}}`
      );
    }
    case 'struct': {
      const members = type.members
        .filter(
          (member) => member.bits > 0 && member.offset >= 0 && member.offset + member.bits <= bits,
        )
        .map((member) => {
          const value = format(functions, memory, member.type, at + member.offset, member.bits);
          return member.name ? `${member.name} = ${value}` : value;
        });
      return `{${members.join(', ')}}`;
    }
  }
  // With no type to go by, a small variable is most likely a number.
  if (bits <= 16 || bits === 32) {
    return number() === number(true) ? String(number()) : `${number()} or ${number(true)}`;
  }
  return Array.from(bytes, (byte) => hex(byte, 2)).join(' ');
}

/** Such as `-3` or `{x = 1, y = 2}`, cut short if long. `functions` names a function pointer. */
export function formatValue(bytes: Bytes, type: ValueType, functions: ProgramSymbol[]): string {
  const text = format(functions, bytes, type, 0, 8 * bytes.length);
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
}
