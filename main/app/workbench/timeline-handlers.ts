import type { KitsView } from '../../../common/api/views/kits';
import { obstacleToGoingBack, whyBenchIsInUse, whyPastIsHidden } from '../../../common/going-back';
import { done, ok, refuse, type Refusal, type Result } from '../../../common/result';
import type { AreaHandlers } from '../handlers';
import type { Scripts } from './scripts';
import { NO_KIT, type VirtualKits } from './virtual-kits';

export type TimelineHandlers = Pick<
  AreaHandlers<'bench'>,
  'bench:seek' | 'bench:find-change' | 'bench:use-keys' | 'bench:play-script' | 'bench:serve-gdb'
>;

/** All that reaches into the kits' past, or plays keys on them, and so must first ask if it may. */
export function timelineHandlers(
  kits: VirtualKits,
  scripts: Scripts,
  view: () => KitsView,
): TimelineHandlers {
  /** Pauses the kits first. */
  function inThePast<Value>(
    act: () => Promise<Result<Value, Refusal>>,
  ): Promise<Result<Value, Refusal>> | Result<never, Refusal> {
    const refusal = obstacleToGoingBack(view());
    if (refusal) return refuse(refusal);
    if (!kits.settings.paused) kits.configure({ paused: true });
    return act();
  }

  /** A script starts a new run, so it shows nothing of a game's hidden fleets. */
  function play(): Result<void, Refusal> {
    const refusal = whyBenchIsInUse(view());
    return refusal ? refuse(refusal) : scripts.play();
  }

  kits.on('restarting', () => {
    if (!whyBenchIsInUse(view()) && !whyPastIsHidden(view())) void scripts.keepKeys();
  });
  kits.on('built', () => scripts.isDueAfterBuild && play());

  return {
    'bench:seek': (ms) => inThePast(() => kits.bench.call('seek', ms).then(() => done)),
    'bench:find-change': ({ slot, variable }) =>
      inThePast(async () => {
        const change = await kits.bench.call('seekChange', slot, variable);
        const message = `No earlier value of ${variable.name} was found, as far back as the timeline goes.`;
        return change ? ok(change) : refuse({ code: 'no-change', message });
      }),
    async 'bench:serve-gdb'(port) {
      const refusal = port === null ? null : whyBenchIsInUse(view());
      return refusal
        ? refuse(refusal)
        : ((await kits.bench.call('serveGdb', port)) ?? refuse(NO_KIT));
    },
    'bench:use-keys': (run) =>
      run === 'last-run' ? scripts.useEarlierKeys() : inThePast(() => scripts.useKeys()),
    'bench:play-script': (plays) => (plays ? play() : ok(void kits.bench.call('stopScript'))),
  };
}
