// Turns the arguments of `play` into the set-up that the app would make of the same choices.
import type { MatchSetup } from '../../../../common/api/views/match';
import type { Level, Player } from '../../../../common/players';
import { ok, type Result } from '../../../../common/result';
import type { Rules } from '../../../../common/rules';
import { bySide, type Pair, type Side } from '../../../../common/shots';
import { setUpGame, type GivenFleet } from '../../../app/match/setup';
import { deriveSeed, STREAMS } from '../../../engine/random';
import type { SavedGame } from '../../../engine/saved-game';
import { printable } from '../../../formats/printable';
import { hideFleet } from '../../../opponent/hiding/hide-fleet';
import { loadFleetFile, type FileOptions } from '../load-fleet';
import { CliRefusal, orRefuse, rulesFrom, seedFrom, type GameOptions } from '../options';
import { refuseToOverwrite } from './records';

export interface PlayOptions extends GameOptions, FileOptions {
  first?: '1' | '2';
  out: string;
  level: Level;
}

async function fleetFrom(
  source: string,
  rules: Rules,
  seed: number,
  options: PlayOptions,
): Promise<Result<GivenFleet | 'random', string>> {
  if (source === 'random') return ok(source);
  if (source === 'computer') return ok({ fleet: orRefuse(hideFleet(rules, options.level, seed)) });
  const loaded = await loadFleetFile(source, rules, options);
  if (!loaded.ok) return loaded;
  await refuseToOverwrite(source, options.out);
  loaded.value.notes.forEach((note) => console.log(`${printable(source)}: ${note}`));
  return ok({ fleet: loaded.value.fleet });
}

function playerFor(source: string, side: Side, level: Level): Player {
  const name = `Player ${side + 1}`;
  return source === 'computer' ? { kind: 'computer', name, level } : { kind: 'person', name };
}

export async function setUp(sources: Pair<string>, options: PlayOptions): Promise<SavedGame> {
  const rules = rulesFrom(options);
  const seed = seedFrom(options);
  const load = (side: Side): ReturnType<typeof fleetFrom> =>
    fleetFrom(sources[side], rules, deriveSeed(seed, STREAMS.fleet, side), options);
  const [one, two] = [await load(0), await load(1)];
  if (!one.ok || !two.ok) {
    const refusals = [one, two].flatMap((fleet) => (fleet.ok ? [] : fleet.error));
    throw new CliRefusal([...new Set(refusals)].join('\n'));
  }
  const setup: MatchSetup = {
    rules,
    seed,
    players: bySide((side) => playerFor(sources[side], side, options.level)),
    fleets: bySide((side) => ({ from: sources[side] === 'random' ? 'random' : 'seat' })),
    first: options.first ? ({ 1: 0, 2: 1 } as const)[options.first] : 'lot',
  };
  return orRefuse(setUpGame(setup, [one.value, two.value]));
}
