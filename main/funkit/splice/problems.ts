import type { Unbounded } from './reading/functions';

/** What a program's RAM is taken by, in bytes. */
export interface RamUse {
  variables: number;
  /** At its deepest. */
  stack: number;
  agent: number;
}

/** The same initial values at two data addresses. */
export interface RepeatedTable {
  first: number;
  second: number;
  bytes: number;
}

/** Why the agent cannot be added. `at` is the word address of the instruction to blame. */
export type SpliceProblem =
  | { code: 'flash-short'; missing: number }
  | { code: 'ram-short'; use: RamUse; repeated: RepeatedTable | null }
  | ({ code: 'ram-unbounded' } & Unbounded)
  | { code: 'fixed-address'; at: number; address: number }
  | { code: 'uses-usb' | 'powers-down-usb' | 'uses-pin-change'; at: number }
  | { code: 'handles-interrupt'; at: number; vector: number }
  | { code: 'enables-interrupt'; at: number; vector: number; isHandled: boolean }
  /** The value that it writes to a control register cannot be worked out. */
  | { code: 'unknown-setting'; at: number; register: string }
  | { code: 'deep-sleep' | 'slows-clock'; at: number }
  /** `at` is the CLI that lasts, if there is one. */
  | { code: 'interrupts-off'; at: number | null }
  | { code: 'data-among-code' | 'writes-flash'; at: number }
  | { code: 'code-outside-text'; at: number; to: number }
  | { code: 'no-room-for-timed-writes' | 'no-room-for-sleep'; at: number }
  | { code: 'foreign-start-up' | 'slow-clock' | 'crashes' }
  | { code: 'leds-differ' | 'infrared-differs'; afterMs: number };
