import { EventEmitter } from 'node:events';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { FileData } from '../../../common/api/files';
import type { ScriptView } from '../../../common/api/views/bench';
import { done, refuse, type Refusal, type Result } from '../../../common/result';
import type { ScriptLine } from '../../emulator/live/playback';
import type { Recording } from '../../emulator/live/recorder';
import { bytesOf, textFile } from '../files';
import { replayCommand } from './replay-command';
import { parseScript } from './script';
import type { VirtualKits } from './virtual-kits';

const NO_SCRIPT = {
  code: 'no-script',
  message: 'Open a script first, or make one from your keys.',
};
const NOT_FROM_POWER_UP = {
  code: 'not-from-power-up',
  message:
    'A script starts both kits together, and this run did not. Choose Restart, then press your keys.',
};
const OUTSIDERS = { app: 'the app', 'physical-kit': 'the physical board' };

interface Script {
  file: FileData;
  text: string;
  caveat: string | null;
}

/** The workbench's one script: opened from a file, or made from the keys of a run. */
export class Scripts extends EventEmitter<{ changed: [] }> {
  private current: Script | null = null;
  private earlierKeys: Recording | null = null;
  private playsAfterBuild = false;
  /** Counts the times that everything was forgotten, so that a late answer cannot bring it back. */
  private generation = 0;

  constructor(private readonly kits: VirtualKits) {
    super();
    kits.on('programs', () => this.emit('changed'));
    kits.on('forgotten', () => this.forget());
  }

  get isDueAfterBuild(): boolean {
    return this.playsAfterBuild && this.current !== null;
  }

  view(): ScriptView {
    const { current, kits, playsAfterBuild } = this;
    const files = kits.list().map(({ file }) => file);
    return {
      current: current && { ...current, command: replayCommand(files, current.file.name) },
      hasEarlierKeys: this.earlierKeys !== null,
      playsAfterBuild,
      speed: kits.settings.speed,
    };
  }

  setPlayback({ speed, playsAfterBuild }: Partial<ScriptView>): void {
    if (speed) this.kits.configure({ speed });
    this.playsAfterBuild = playsAfterBuild ?? this.playsAfterBuild;
    this.emit('changed');
  }

  /** A file that is refused leaves the script as it was. */
  open(file: FileData): Result<void, Refusal> {
    const script = { file, text: legacyHookDecode(bytesOf(file)), caveat: null };
    const lines = this.linesOf(script);
    return lines.ok ? this.set(script) : lines;
  }

  async useKeys(): Promise<Result<void, Refusal>> {
    const { generation } = this;
    const recording = await this.kits.bench.call('record', 'now');
    return recording && generation === this.generation
      ? this.use(recording)
      : refuse(NOT_FROM_POWER_UP);
  }

  useEarlierKeys(): Result<void, Refusal> {
    return this.earlierKeys ? this.use(this.earlierKeys) : refuse(NO_SCRIPT);
  }

  /** The run is about to end, and its keys may be the way back to a bug. */
  async keepKeys(): Promise<void> {
    const { generation } = this;
    const recording = await this.kits.bench.call('record', 'end');
    if (!recording?.hasOwnKeys || generation !== this.generation) return;
    this.earlierKeys = recording;
    this.emit('changed');
  }

  /** Restarts the kits, since a script begins at power-up. */
  play(): Result<void, Refusal> {
    const lines = this.current ? this.linesOf(this.current) : refuse(NO_SCRIPT);
    return lines.ok ? this.kits.restart(lines.value) : lines;
  }

  private forget(): void {
    this.generation++;
    this.current = this.earlierKeys = null;
    this.emit('changed');
  }

  private linesOf({ file, text }: Script): Result<ScriptLine[], Refusal> {
    const lines = parseScript(
      text,
      this.kits.list().map(({ slot }) => slot),
    );
    return lines.ok
      ? lines
      : refuse({ code: 'bad-script', message: `${file.name}: ${lines.error}` });
  }

  private use({ script, outsider }: Recording): Result<void, Refusal> {
    const caveat =
      outsider &&
      `A script cannot replay what came from ${OUTSIDERS[outsider]}, so this one may end on another picture.`;
    const text = caveat ? `# ${caveat}\n${script}` : script;
    const program = this.kits.list()[0]?.file?.name.replace(/\.[^.]*$/, '') ?? 'battleships';
    return this.set({ file: textFile(`${program} test`, text), text, caveat });
  }

  private set(script: Script): Result<void, never> {
    this.current = script;
    this.emit('changed');
    return done;
  }
}
