import { PRESS_MS } from '../../../common/kits';
import type { ScriptProgress } from '../../../common/timeline';
import type { Bench, Frames } from '../bench';
import { TICKS_PER_MS } from '../chip/clock';
import { LOOK_MS, matchesPicture, pictureOf } from '../picture';
import { SEND_MS, type ScriptCommand } from '../script-command';
import type { BenchInput } from './input';

export interface ScriptLine {
  number: number;
  command: ScriptCommand;
}

/** Does one thing at an instant, or lets that many milliseconds pass. */
type Step = (() => void) | number;

/** Plays a script a little at a time, with the timing that `battleships emulate` gives it. */
export class Playback {
  private ending: ScriptProgress | null = null;
  private readonly actions: { tick: number; line: number; act?: () => void }[] = [];
  private next = 0;

  constructor(
    private readonly bench: Bench,
    script: ScriptLine[],
    private readonly apply: (input: BenchInput) => void,
  ) {
    let tick = 0;
    for (const { number: line, command } of script) {
      for (const step of this.stepsOf(command, line)) {
        if (typeof step === 'number') tick += Math.round(step * TICKS_PER_MS);
        this.actions.push({ tick, line, act: typeof step === 'number' ? undefined : step });
      }
    }
  }

  get isPlaying(): boolean {
    return this.ending === null;
  }

  get progress(): ScriptProgress {
    const now = this.now;
    const due = this.actions.find(({ tick }) => tick > now) ?? this.actions.at(-1);
    return this.ending ?? { state: 'playing', line: due?.line ?? 1 };
  }

  /** Stops short where the script ends. In the past, the bench repeats what has been played. */
  run(ms: number): void {
    const end = this.now + ms * TICKS_PER_MS;
    while (!this.ending) {
      const action = this.actions[this.next];
      if (!action) return void (this.ending = { state: 'finished' });
      this.bench.run((Math.min(action.tick, end) - this.now) / TICKS_PER_MS);
      if (this.now < action.tick) return;
      this.next++;
      action.act?.();
    }
  }

  private get now(): number {
    return Math.round(this.bench.nowMs * TICKS_PER_MS);
  }

  private stepsOf(command: ScriptCommand, line: number): Step[] {
    const input = (each: BenchInput) => (): void => this.apply(each);
    switch (command.type) {
      case 'wait':
        return [command.ms];
      case 'show':
        return [LOOK_MS];
      case 'inspect':
        return [];
      case 'press':
        return (['hold', 'release'] as const).flatMap((type) => [
          input({ ...command, type }),
          PRESS_MS,
        ]);
      case 'send':
        return command.bytes.flatMap((byte) => [input({ ...command, bytes: [byte] }), SEND_MS]);
      case 'expect': {
        const { slot, picture: expected } = command;
        let frames: () => Frames;
        const compare = (): void => {
          const seen = pictureOf(frames()[slot]!);
          if (matchesPicture(expected, seen)) return;
          this.ending = { state: 'mismatch', line, slot, expected, seen };
        };
        return [() => (frames = this.bench.startWatching()), LOOK_MS, compare];
      }
      default:
        return [input(command as BenchInput)];
    }
  }
}
