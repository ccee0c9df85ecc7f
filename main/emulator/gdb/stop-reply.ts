import { GNU_DATA_START } from '../../../common/atmega32u2';
import { isCrash } from '../../../common/debugging';
import type { Stop } from '../debugger/attachment';

/** gdb's own numbers for the signals, in hexadecimal. */
const [SIGINT, SIGTRAP, SIGSEGV, SIGSTOP] = ['02', '05', '0b', '11'];
const WATCH_NAMES = { write: 'watch', read: 'rwatch', access: 'awatch' };

/** The packet that tells gdb why its kit has stopped. */
export function stopReply(stop: Stop): string {
  switch (stop.reason) {
    case 'step':
    case 'breakpoint':
      return `T${SIGTRAP}`;
    case 'interrupted':
      return `T${SIGINT}`;
    case 'start-of-history':
      return `T${SIGTRAP}replaylog:begin;`;
    case 'watchpoint': {
      const { kind, address } = stop.watchpoint;
      return `T${SIGTRAP}${WATCH_NAMES[kind]}:${(GNU_DATA_START + address).toString(16)};`;
    }
    case 'fault':
      return `T${isCrash(stop.notice) ? SIGSEGV : SIGSTOP}`;
  }
}
