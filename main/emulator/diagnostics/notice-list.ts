import type { KitNotice, StackFrame } from '../../../common/debugging';
import { describeCause, type NoticeCause } from '../../../common/notices';

/** These are the fault of one line of the program, so each line that commits one is reported. */
const BY_PLACE: NoticeCause['code'][] = ['null-call', 'null-write', 'overwritten-return'];
/** After these, pointers hold anything. */
const DAMAGING: NoticeCause['code'][] = [
  'overwritten-return',
  'stack-hit-globals',
  'stack-hit-heap',
  'stack-outgrew-ram',
];
/** With no source lines to go by, stores this close together count as one assignment. */
const ASSIGNMENT_BYTES = 16;
/** A program that has run wild faults all over. */
const MAX_PLACES = 200;
const MAX_PER_CAUSE = 5;

export interface Fault {
  kind: KitNotice['kind'];
  cause: NoticeCause;
  atMs: number;
  /** The same for the same instruction and callers, and quicker to work out than the stack. */
  place(): string;
  /** Called only if it is wanted: some faults repeat thousands of times a second. */
  stack(): StackFrame[];
}

function isSamePlace(one: KitNotice, other: KitNotice): boolean {
  const slack = one.code === 'null-write' ? ASSIGNMENT_BYTES : 0;
  return one.stack.every(({ address, file, line }, depth) => {
    const frame = other.stack[depth];
    if (!frame) return false;
    if (line === null) return Math.abs(address - frame.address) <= (depth === 0 ? slack : 0);
    return line === frame.line && file === frame.file;
  });
}

export const noticeOf = ({ cause, kind, atMs, stack }: Fault): KitNotice => ({
  ...cause,
  kind,
  message: describeCause(cause),
  atMs,
  stack: stack(),
});

/** A kit's notices, oldest first. It leaves out repeats, and what only follows from a crash. */
export class NoticeList {
  readonly all: KitNotice[] = [];
  /** Those since the reset button was last pressed. */
  current: KitNotice[] = [];
  private places = new Set<string>();

  add(fault: Fault): void {
    const { code } = fault.cause;
    if (code === 'null-write' && this.current.some((each) => DAMAGING.includes(each.code))) return;
    const message = describeCause(fault.cause);
    const alike = this.current.filter((each) => each.message === message);
    if (alike.length >= (BY_PLACE.includes(code) ? MAX_PER_CAUSE : 1)) return;
    if (BY_PLACE.includes(code) && !this.isNewPlace(`${code} ${fault.place()}`)) return;
    const notice = noticeOf(fault);
    if (alike.some((each) => isSamePlace(notice, each))) return;
    this.all.push(notice);
    this.current.push(notice);
  }

  startAfresh(): void {
    this.current = [];
    this.places = new Set();
  }

  private isNewPlace(place: string): boolean {
    if (this.places.has(place) || this.places.size >= MAX_PLACES) return false;
    this.places.add(place);
    return true;
  }
}
