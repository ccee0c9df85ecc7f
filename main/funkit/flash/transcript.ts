import { THIS_SYSTEM, type FlashSystem, type ToolRun } from './dfu-programmer';

/** dfu-programmer lists the computer's other USB devices, which are no part of a report. */
const OTHER_DEVICE_LINE = /^.*\d: 0x(?!03eb)\w{4}, 0x\w{4}\r?\n/gm;

function describe(args: string[], { ending, output }: ToolRun): string {
  const said = output.replace(OTHER_DEVICE_LINE, '');
  return `$ dfu-programmer ${args.join(' ')}\n${said}[${Object.values(ending).join(' ')}]\n`;
}

/** Runs dfu-programmer, and keeps each command with its output, for a report of a fault. */
export class TranscribingSystem implements FlashSystem {
  readonly platform = THIS_SYSTEM.platform;
  /** A set, since the same question is asked many times while waiting for a board. */
  private readonly runs = new Set<string>();

  get transcript(): string {
    return [...this.runs].join('');
  }

  readonly run: FlashSystem['run'] = async (args, options) => {
    const run = await THIS_SYSTEM.run(args, options);
    this.runs.add(describe(args, run));
    return run;
  };
}
