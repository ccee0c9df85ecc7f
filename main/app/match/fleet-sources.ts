// Fetches the fleets that a set-up names. Both players see its refusals, so none names a cell.
import { fitsRules } from '../../../common/api/views/library';
import type { FleetSource, MatchSetup } from '../../../common/api/views/match';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import type { Rules } from '../../../common/rules';
import { SIDES } from '../../../common/shots';
import type { Storage } from '../../storage/storage';
import type { FleetWork } from '../fleet-work/fleet-work';
import type { GivenFleet, GivenFleets } from './setup';

async function fromFile(
  { file, reading }: Extract<FleetSource, { from: 'file' }>,
  rules: Rules,
  fleetWork: FleetWork,
): Promise<Result<GivenFleet, Refusal>> {
  const read = await fleetWork.run('readFile', [file, rules]);
  if (!read.ok) return read;
  const parsed = read.value;
  if (parsed.kind === 'fleet') return ok({ fleet: parsed.reading.fleet });
  if (parsed.kind === 'refused') {
    const message = `${file.name} holds no legal fleet for these rules. Its owner can ask for the details.`;
    return refuse({ code: 'bad-file', message });
  }
  const chosen = reading === undefined ? undefined : parsed.readings[reading];
  const message = `${file.name} can mean more than one fleet. Choose one of them.`;
  return chosen ? ok({ fleet: chosen.fleet }) : refuse({ code: 'ambiguous-file', message });
}

export async function fromLayout(
  id: string,
  rules: Rules,
  layouts: Storage['layouts'],
): Promise<Result<GivenFleet, Refusal>> {
  const layout = await layouts.get(id);
  if (layout && fitsRules(layout, rules)) {
    return ok({ fleet: layout.fleet, origin: { from: 'layout', name: layout.name } });
  }
  const message = 'That layout has been deleted, or is for other rules. Choose another.';
  return refuse({ code: 'no-layout', message });
}

export async function fetchFleets(
  { rules, fleets }: MatchSetup,
  layouts: Storage['layouts'],
  fleetWork: FleetWork,
): Promise<Result<GivenFleets, Refusal>> {
  const given: GivenFleets = ['seat', 'seat'];
  for (const side of SIDES) {
    const source = fleets[side];
    const fleet =
      source.from === 'file'
        ? await fromFile(source, rules, fleetWork)
        : source.from === 'layout'
          ? await fromLayout(source.id, rules, layouts)
          : ok(source.from);
    if (!fleet.ok) return fleet;
    given[side] = fleet.value;
  }
  return ok(given);
}
