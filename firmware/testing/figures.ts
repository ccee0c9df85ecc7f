// Prints the shipped image's figures: node scripts/run-ts.mjs firmware/testing/figures.ts
import { seededRandom } from '../../main/engine/random';
import { readImage } from '../../main/testing/firmware-image';
import { benchWith } from './bench';
import { cpuLoad, flood, keyLatencies, ramUse } from './measure';
import { Player, playOut } from './player';
import { SerialConsole } from './serial-console';

const rounded = (value: number): number => Number(value.toPrecision(3));

function spread(values: number[]): { median: number; worst: number } {
  const sorted = values.toSorted((a, b) => a - b);
  return { median: rounded(sorted[sorted.length >> 1]!), worst: rounded(sorted.at(-1)!) };
}

function resultTimes(seed: number): number[] {
  const bench = benchWith(['A', 'B']);
  const random = seededRandom(seed);
  const [a, b] = [new Player(bench, 'A', random), new Player(bench, 'B', random)];
  a.placeFleet();
  b.placeFleet();
  return playOut(a, b).resultMs;
}

const bench = benchWith(['A']);
const serial = SerialConsole.greeted(bench, 'A');
const idle = cpuLoad(bench, 'A', 1000);
const flooded = cpuLoad(bench, 'A', 1000, () => flood(serial));
const { lightMs, lineMs } = keyLatencies(200);

console.log({
  flashBytes: readImage().length,
  ...ramUse(),
  awakeShareIdle: rounded(idle.awakeShare),
  awakeShareFlooded: rounded(flooded.awakeShare),
  keyToLightMs: spread(lightMs),
  keyToUsbLineMs: spread(lineMs),
  pushToResultReadMs: spread([1, 2, 3, 4, 5].flatMap(resultTimes)),
});
