// Measures main/opponent/coach/random-shots.json: a layout rating's figures for a random fleet.
// Usage: node scripts/run-ts.mjs scripts/opponent/write-random-shots.ts
import { writeFileSync } from 'node:fs';
import { asRated } from '../../bench/opponent/games';
import { ANNOUNCED, SILENT } from '../../main/opponent/testing/rule-sets';
import { fitLuck, luckFreeMean } from '../../bench/opponent/measure';
import { LEVELS } from '../../common/players';
import { PRESETS } from '../../common/rules';

const FILE = 'main/opponent/coach/random-shots.json';
const PILOT_GAMES = 1000;
const GAMES = 1500;

const figures = [ANNOUNCED, SILENT, PRESETS.funkit].map((rules) => {
  const luckWorth = fitLuck(rules, PILOT_GAMES);
  const shots = LEVELS.map((level) => {
    const { luckFree } = luckFreeMean({ rules, strategy: asRated(level), games: GAMES }, luckWorth);
    return [level, Number(luckFree.mean.toFixed(1))] as const;
  });
  const { columns, rows, shipLengths, announceSunk } = rules;
  return { rules: { columns, rows, shipLengths, announceSunk }, shots: Object.fromEntries(shots) };
});
writeFileSync(FILE, `${JSON.stringify(figures, null, 2)}\n`);
console.log(`Wrote ${FILE}. Format it with: npx prettier --write ${FILE}`);
