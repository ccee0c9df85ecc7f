import type { ProgramFile } from '../../../common/api/files';
import type { RecordedScript, RecordingState } from '../../../common/api/views/bench';
import type { WorkerBench } from '../../emulator/worker-bench';
import { textFile } from '../files';
import { BUILTIN } from './program-file';

/** A file's name as one word of a shell command, which cannot be taken for an option. */
function shellWord(name: string): string {
  const word = name.startsWith('-') || name === BUILTIN ? `./${name}` : name;
  if (/^[\w./+-]+$/.test(word)) return word;
  return `'${word.replace(/\p{Cc}/gu, '?').replaceAll("'", `'\\''`)}'`;
}

/** Two builds in different folders are both called game.out, so then their paths tell them apart. */
function programWords(files: (ProgramFile | null)[]): string[] {
  const [a, b] = files;
  const isAmbiguous = a?.name === b?.name && a?.path !== b?.path;
  return files.map((file) => (file ? shellWord((isAmbiguous && file.path) || file.name) : BUILTIN));
}

/** Has the bench note a person's keys, and keeps the script until the next recording. */
export class Recorder {
  private recorded: (ProgramFile | null)[] | null = null;
  private last: Promise<RecordedScript | null> | null = null;

  constructor(private readonly bench: Pick<WorkerBench, 'call'>) {}

  get state(): RecordingState {
    if (this.recorded) return 'running';
    return this.last ? 'done' : 'none';
  }

  async script(): Promise<RecordedScript | null> {
    return this.last;
  }

  /** `files` are the kits' programs, in the order of their slots. */
  start(files: (ProgramFile | null)[]): void {
    this.recorded = files;
  }

  stop(): void {
    const files = this.recorded;
    if (!files) return;
    this.recorded = null;
    this.last = this.bench.call('finishRecording').then((recording) => {
      if (!recording) return null;
      const label = `${files[0]?.name.replace(/\.[^.]*$/, '') ?? 'battleships'} test`;
      const { name } = textFile(label, '');
      const command = `battleships emulate ${programWords(files).join(' ')} < ${name}`;
      const text = `# ${command}\n${recording.script}`;
      return { file: textFile(label, text), text, command, caveat: recording.caveat };
    });
  }

  discard(): void {
    this.stop();
    this.last = null;
  }
}
