import { randomInt, randomUUID } from 'node:crypto';
import { MAX_SEED, type FleetOrigin, type MatchSetup } from '../../../common/api/views/match';
import { fitName } from '../../../common/names';
import { isHuman, isRemote, sameName, traitsOf, type Player } from '../../../common/players';
import { done, ok, refuse, type Refusal, type Result } from '../../../common/result';
import { presetOf } from '../../../common/rules';
import type { Fleet, FleetState } from '../../../common/ships';
import { bySide, SIDES, type Pair, type Side } from '../../../common/shots';
import { drawLot, startGame } from '../../engine/game';
import { deriveSeed, seededRandom, STREAMS } from '../../engine/random';
import { checkRules, randomFleet } from '../../engine/random-fleet';
import type { SavedGame } from '../../engine/saved-game';

export interface GivenFleet {
  fleet: Fleet;
  origin?: FleetOrigin;
}

/** Each side's fleet, or `seat` where its player is to place it, or `random`. */
export type GivenFleets = Pair<GivenFleet | 'seat' | 'random'>;

function checkPlayers({ players, rules, fleets }: MatchSetup): Result<void, Refusal> {
  const traits = players.map(traitsOf);
  const kits = traits.flatMap(({ kitId }) => kitId ?? []);
  if (traits.some(({ followed }) => followed)) {
    return refuse({ code: 'not-a-seat', message: 'Games over infrared are started on the kits.' });
  }
  if (kits.length > 0 && (presetOf(rules) !== 'funkit' || rules.announceSunk)) {
    const message = 'A funkit plays only by the Funkit rules, with sinkings not announced.';
    return refuse({ code: 'kit-rules', message });
  }
  if (new Set(kits).size < kits.length) {
    return refuse({ code: 'same-kit', message: 'One kit cannot play both sides. Choose another.' });
  }
  if (players.every(isRemote)) {
    return refuse({ code: 'two-guests', message: 'Only one side can be a guest.' });
  }
  if (SIDES.some((side) => isRemote(players[side]) && fleets[side].from !== 'seat')) {
    return refuse({ code: 'guest-fleet', message: 'A guest places their own fleet.' });
  }
  return done;
}

function withDistinctNames(players: Pair<Player>): Pair<Player> {
  if (!sameName(players[0].name, players[1].name)) return players;
  return bySide((side) => ({
    ...players[side],
    name: fitName(players[side].name, ` ${side + 1}`),
  }));
}

/** The computer counts as ready from the start, however long it takes to place its ships. */
const readySides = (players: Pair<Player>, fleets: Pair<FleetState>): Side[] =>
  SIDES.filter((side) => fleets[side] !== 'unplaced' || !isHuman(players[side]));

/** Whether the next side to place its fleet will fire first. */
export const isRaceToPlace = ({ choices, players, game }: SavedGame): boolean =>
  choices?.first === 'first-ready' && readySides(players, game.fleets).length === 0;

function firstSide({ first, players }: MatchSetup, fleets: Pair<FleetState>, seed: number): Side {
  if (typeof first === 'number') return first;
  const [ready, another] = first === 'first-ready' ? readySides(players, fleets) : [];
  if (ready !== undefined && another === undefined) return ready;
  return drawLot(seededRandom(deriveSeed(seed, STREAMS.lot)));
}

/** A new game, if all of its set-up is sound. */
export function setUpGame(setup: MatchSetup, given: GivenFleets): Result<SavedGame, Refusal> {
  const { rules, seed = randomInt(MAX_SEED) } = setup;
  for (const check of [checkRules(rules), checkPlayers(setup)]) if (!check.ok) return check;

  const fleets: Pair<FleetState> = ['unplaced', 'unplaced'];
  for (const side of SIDES) {
    const source = given[side];
    if (source === 'seat') continue;
    const random = seededRandom(deriveSeed(seed, STREAMS.fleet, side));
    const fleet = source === 'random' ? randomFleet(rules, random) : ok(source.fleet);
    if (!fleet.ok) return fleet;
    fleets[side] = fleet.value;
  }

  const game = startGame(rules, fleets, firstSide(setup, fleets, seed));
  if (!game.ok) return game;
  const origins = bySide((side) => {
    const source = given[side];
    return typeof source === 'string' ? null : (source.origin ?? null);
  });
  return ok({
    id: randomUUID(),
    startedAt: new Date().toISOString(),
    seed,
    players: withDistinctNames(setup.players),
    assisted: false,
    choices: { fleets: bySide((side) => setup.fleets[side].from), first: setup.first },
    ...(origins.some(Boolean) && { origins }),
    game: game.value,
  });
}

/** The same seats and rules. Both fleets have now been seen, so each side gets a new one. */
export function rematchSetup({ players, game, choices }: SavedGame): MatchSetup {
  return {
    rules: game.rules,
    players,
    fleets: bySide((side) => ({ from: choices?.fleets[side] === 'random' ? 'random' : 'seat' })),
    first: choices?.first ?? 'lot',
  };
}
