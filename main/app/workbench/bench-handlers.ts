import type { KitsView } from '../../../common/api/views/kits';
import { ok, refuse } from '../../../common/result';
import type { AreaHandlers } from '../handlers';
import { infraredFile } from './infrared-file';
import type { Scripts } from './scripts';
import { locateProgram, readSourceExcerpt } from './source-text';
import { timelineHandlers } from './timeline-handlers';
import { NO_KIT, type VirtualKits } from './virtual-kits';

export function benchHandlers(
  kits: VirtualKits,
  scripts: Scripts,
  view: () => KitsView,
): AreaHandlers<'bench'> {
  const { output } = kits;
  return {
    ...timelineHandlers(kits, scripts, view),
    async 'bench:load'({ slots, file }) {
      const located = file && (await locateProgram(file));
      return kits.load(Object.fromEntries(slots.map((slot) => [slot, located])));
    },
    'bench:copy': ({ from, to }) => {
      const source = kits.list().find(({ slot }) => slot === from);
      return source ? kits.load({ [to]: source.file }) : refuse(NO_KIT);
    },
    'bench:pause': (paused) => ok(kits.configure({ paused })),
    'bench:set-faults': (faults) => ok(kits.configure({ faults })),
    'bench:output': () => ok({ ...output.view(), script: scripts.view() }),
    'bench:source': async ({ slot, file, line }) => {
      const kit = kits.list().find((each) => each.slot === slot);
      return kit ? ok(await readSourceExcerpt(kit, file, line)) : refuse(NO_KIT);
    },
    'bench:clear-log': (log) =>
      ok(log === 'console' ? output.clearConsole() : output.infrared.clear()),
    'bench:infrared-file': () => ok(infraredFile(output.infrared.rows())),
    'bench:restart': () => kits.restart(),
    'bench:open-script': (file) => scripts.open(file),
    'bench:set-playback': (playback) => ok(scripts.setPlayback(playback)),
  };
}
