// Whatever may place fleets at random, which under dense rules takes up to a million tries.
// Reading a fleet file is among them, since it checks the other rules that it offers.
import type { FleetFileResult } from '../../../common/api/views/fleet-files';
import type { FleetFile, FleetImport } from '../../../common/api/views/fleet-import';
import { ok, type Refusal, type Result } from '../../../common/result';
import type { Rules } from '../../../common/rules';
import type { Fleet, PartialFleet } from '../../../common/ships';
import { checkRules, randomFleet } from '../../engine/random-fleet';
import { importFleetFile, parseFleetFile } from '../../formats/fleet-file';
import { bytesOf } from '../files';
import { setUpGame } from '../match/setup';

export const FLEET_TASKS = {
  checkRules,
  setUpGame,
  fill: (rules: Rules, placed: PartialFleet): Result<Fleet, Refusal> =>
    randomFleet(rules, Math.random, placed),
  readFile: (file: FleetFile, rules: Rules): Result<FleetFileResult, Refusal> =>
    ok(parseFleetFile(bytesOf(file), rules, { letters: file.letters })),
  importFile: (file: FleetFile, rules: Rules | undefined): Result<FleetImport, Refusal> =>
    ok(importFleetFile(bytesOf(file), rules, { letters: file.letters })),
};
