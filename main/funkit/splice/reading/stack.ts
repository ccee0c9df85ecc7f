// The deepest stack along any chain of direct calls. Recursion and calls through pointers are left
// out, so running the program may show more.
import { SPL, Y } from '../../../../common/atmega32u2';
import type { Code, Reached } from './code';
import {
  amountOf,
  constantOf,
  fallsThrough,
  operandOf,
  pairOf,
  registerOf,
  upperRegisterOf,
} from './instructions';
import type { Layout } from './layout';

const RETURN_ADDRESS_BYTES = 2;

/** A function makes room for its locals by copying the stack pointer to Y, lowering it, and back. */
interface Depths {
  stack: number;
  y: number;
}

function depthsAfter(instruction: Reached, { stack, y }: Depths): Depths {
  const { operation, opcode } = instruction;
  const copiesPointer = operandOf(instruction)?.offset === SPL && registerOf(opcode) === Y;
  switch (operation) {
    case 'push':
      return { stack: stack + 1, y };
    case 'pop':
      return { stack: stack - 1, y };
    case 'reserve':
      return { stack: stack + RETURN_ADDRESS_BYTES, y };
    case 'in':
      return { stack, y: copiesPointer ? stack : y };
    case 'out':
      return { stack: copiesPointer ? y : stack, y };
    case 'sbiw':
    case 'adiw': {
      const amount = pairOf(opcode) === Y ? amountOf(opcode) : 0;
      return { stack, y: y + (operation === 'sbiw' ? amount : -amount) };
    }
    case 'subi':
      return { stack, y: y + (upperRegisterOf(opcode) === Y ? constantOf(opcode) : 0) };
    case 'sbci': {
      const signedHighByte = (constantOf(opcode) << 24) >> 16;
      return { stack, y: y + (upperRegisterOf(opcode) === Y + 1 ? signedHighByte : 0) };
    }
    default:
      return { stack, y };
  }
}

export function deepestStack({ reached }: Code, { callMain, handlers }: Layout): number {
  const known = new Map<number, number>();

  function ofCall(entry: number): number {
    const earlier = known.get(entry);
    if (earlier !== undefined) return earlier;
    known.set(entry, 0);
    let deepest = 0;
    const paths = new Map<number, Depths>([[entry, { stack: 0, y: 0 }]]);
    // A Map's iterator also visits what is added on the way.
    for (const [at, before] of paths) {
      const instruction = reached.get(at);
      if (!instruction) continue;
      const depths = depthsAfter(instruction, before);
      const { operation, target, next } = instruction;
      const isCall = operation === 'call' && target !== null;
      deepest = Math.max(deepest, depths.stack + (isCall ? ofCall(target) : 0));
      for (const onward of [isCall ? null : target, fallsThrough(instruction) ? next : null]) {
        if (onward !== null && !paths.has(onward)) paths.set(onward, depths);
      }
    }
    known.set(entry, RETURN_ADDRESS_BYTES + deepest);
    return RETURN_ADDRESS_BYTES + deepest;
  }

  return ofCall(callMain.target ?? 0) + Math.max(0, ...[...handlers.values()].map(ofCall));
}
