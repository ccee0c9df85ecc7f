// One spliced program, mirrored for a few seconds while its keys are pressed over USB.
import { KIT_KEYS } from '../../common/kits';
import { SplicedKit, type Comparison } from '../../main/app/splicing/testing/spliced-kit';
import { pick, seededRandom } from '../../main/engine/random';
import { LatencyMeter } from './latency';
import { LoadMeter, type Load } from './load';

const PRESS_MS = 100;

export interface Measured extends Load {
  windows: Comparison[];
  latenciesMs: number[];
}

export function measure(image: Uint8Array, plainBytes: number, seconds: number): Measured {
  const kit = new SplicedKit(image).connect();
  const random = seededRandom(1);
  const load = new LoadMeter(kit, plainBytes, random);
  const latency = new LatencyMeter(kit);
  while (kit.windows.length * PRESS_MS < 1000 * seconds) {
    kit.press(pick(random, KIT_KEYS), PRESS_MS);
  }
  return { windows: kit.windows, latenciesMs: latency.read(), ...load.read() };
}
