import type { BenchOutput } from '../../common/api/views/bench';
import { EMPTY_TIMELINE } from '../../common/timeline';
import { attempt, listen } from '../state/bridge.svelte';
import { PacedLog } from './paced-log';

const NOTHING: BenchOutput = {
  infrared: [],
  console: [],
  tones: {},
  timeline: EMPTY_TIMELINE,
  script: { current: null, hasEarlierKeys: false, playsAfterBuild: false, speed: 'normal' },
};

class Output implements BenchOutput {
  infrared = $state.raw(NOTHING.infrared);
  console = $state.raw(NOTHING.console);
  tones = $state.raw(NOTHING.tones);
  timeline = $state.raw(NOTHING.timeline);
  script = $state.raw(NOTHING.script);
  /** Changes when a log's rows are replaced, rather than added to. */
  edition = $state.raw({});
}

/** What the virtual kits have sent, printed and are sounding. It is empty unless followed. */
export const output = new Output();

const infrared = new PacedLog((rows: Output['infrared']) => (output.infrared = rows));
const printed = new PacedLog((rows: Output['console']) => (output.console = rows));

function startFrom({ infrared: bytes, console: lines, ...rest }: BenchOutput): void {
  infrared.update({ rows: bytes, restarts: true });
  printed.update({ rows: lines, restarts: true });
  Object.assign(output, rest, { edition: {} });
}

/** Keeps `output` up to date. Returns a function that stops. */
export function followOutput(): () => void {
  let isFollowing = true;
  void attempt('bench:output').then((reply) => {
    if (reply.ok && isFollowing) startFrom(reply.value);
  });
  const stops = [
    listen('infrared', (update) => infrared.update(update)),
    listen('console', (update) => printed.update(update)),
    ...(['infrared', 'console'] as const).map((log) =>
      listen(log, ({ restarts }) => restarts && (output.edition = {})),
    ),
    listen('tones', (tones) => (output.tones = tones)),
    listen('timeline', (timeline) => (output.timeline = timeline)),
    listen('script', (script) => (output.script = script)),
  ];
  return () => {
    isFollowing = false;
    stops.forEach((stop) => stop());
    startFrom(NOTHING);
  };
}
