import { ok, refuse } from '../../../common/result';
import type { AreaHandlers } from '../handlers';
import { infraredFile } from './infrared-file';
import { readSourceExcerpt } from './source-text';
import { NO_KIT, type VirtualKits } from './virtual-kits';

const NO_SCRIPT = { code: 'no-script', message: 'There is no recording. Choose Record first.' };

export function benchHandlers(kits: VirtualKits): AreaHandlers<'bench'> {
  const { output, recorder } = kits;
  return {
    'bench:load': ({ slots, file }) =>
      kits.load(Object.fromEntries(slots.map((slot) => [slot, file]))),
    'bench:copy': ({ from, to }) => {
      const source = kits.list().find(({ slot }) => slot === from);
      return source ? kits.load({ [to]: source.file }) : refuse(NO_KIT);
    },
    'bench:pause': (paused) => ok(kits.configure({ paused })),
    'bench:set-faults': (faults) => ok(kits.configure({ faults })),
    'bench:output': () => ok(output.view()),
    'bench:source': async ({ slot, file, line }) => {
      const kit = kits.list().find((each) => each.slot === slot);
      return kit ? ok(await readSourceExcerpt(kit, file, line)) : refuse(NO_KIT);
    },
    'bench:clear-log': (log) =>
      ok(log === 'console' ? output.clearConsole() : output.infrared.clear()),
    'bench:infrared-file': () => ok(infraredFile(output.infrared.rows())),
    'bench:record': (starts) => (starts ? kits.startRecording() : ok(kits.stopRecording())),
    'bench:script': async () => {
      const script = await recorder.script();
      return script ? ok(script) : refuse(NO_SCRIPT);
    },
  };
}
