// Boards that run lookalike.c, and their owners.
import { join } from 'node:path';
import { frameOf, KIT_KEYS, type BenchSlot } from '../../../../common/kits';
import { KeyPressQueue } from '../../../../common/live/key-press-queue';
import { SAMPLE_MS } from '../../../../common/live/signals';
import { sharesBetween } from '../../../emulator/kit/leds';
import { MIRROR_SERIAL_PREFIX } from '../../../funkit/mirror/commands';
import { markAsOriginal } from '../../../funkit/splice/agent';
import { appFolder } from '../../../hosts/paths';
import { readImage } from '../../../testing/firmware-image';
import { splicedUnchecked } from '../../splicing/testing/programs';
import { kitIdOf, type PluggedKits } from '../../testing/plugged-kits';
import { lookalike, QUICK } from './lookalike';
import { Owner } from './owner';

export const boardId = (slot: BenchSlot): string => kitIdOf(slot, MIRROR_SERIAL_PREFIX);

/** Built with `QUICK`, and spliced by the release that wrote version 2 of the stored files. */
export const OLD_IMAGE = readImage(
  join(appFolder(), 'main', 'app', 'original', 'fixtures', 'lookalike-spliced-by-version-2.hex'),
);

export function splicedLookalike(): Uint8Array {
  const image = splicedUnchecked(lookalike(QUICK).image);
  markAsOriginal(image);
  return image;
}

/** Someone at the board's own keys, until it is unplugged. */
export function ownerOf(ports: PluggedKits, slot: BenchSlot): Owner {
  const { bench } = ports;
  const kit = bench.kit(slot);
  const keys = new Map(
    KIT_KEYS.map((key) => [key, new KeyPressQueue((down) => kit.setControl(key, down))]),
  );
  const owner = new Owner((key, down) => keys.get(key)?.set(down));
  let [totals, seenAtMs] = [kit.leds.read(), bench.nowMs];
  ports.onSlice(() => {
    if (bench.kits.get(slot) !== kit || bench.nowMs < seenAtMs + SAMPLE_MS) return;
    const before = totals;
    [totals, seenAtMs] = [kit.leds.read(), bench.nowMs];
    owner.see(frameOf(sharesBetween(before, totals)).duty);
    for (let ms = 0; ms < SAMPLE_MS; ms++) for (const queue of keys.values()) queue.tick();
  });
  return owner;
}
