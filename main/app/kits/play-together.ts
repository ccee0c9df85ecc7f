import type { MatchSetup } from '../../../common/api/views/match';
import type { Player } from '../../../common/players';
import { refuse, type Refusal, type Result } from '../../../common/result';
import { PRESETS } from '../../../common/rules';
import { isComplete, type Fleet } from '../../../common/ships';
import { bySide, SIDES, type Pair } from '../../../common/shots';
import type { SavedGame } from '../../engine/saved-game';
import { setUpGame } from '../match/setup';
import type { Kit } from './kit';

const NOT_READY: Refusal = {
  code: 'not-ready',
  message: 'Both kits must be waiting for an opponent, with a fleet that the app has read.',
};

export const playerOn = (kit: Kit, name = kit.name): Player => ({
  kind: 'kit',
  name,
  kitId: kit.kitId,
  virtual: kit.kind === 'virtual',
});

function readyFleetOf({ link, original }: Kit): Fleet | undefined {
  const game = (original ?? link)?.game;
  if (game?.phase !== 'ready' || typeof game.fleet === 'string') return undefined;
  return isComplete(game.fleet) ? game.fleet : undefined;
}

/** A match between two kits that wait for each other over infrared, with the fleets that they have. */
export function gameBetween([one, two]: Pair<Kit | undefined>): Result<SavedGame, Refusal> {
  const [fleetOne, fleetTwo] = [one && readyFleetOf(one), two && readyFleetOf(two)];
  if (!one || !two || !fleetOne || !fleetTwo) return refuse(NOT_READY);
  const kits = [one, two] as const;
  const setup: MatchSetup = {
    rules: PRESETS.funkit,
    players: bySide((side) => playerOn(kits[side])),
    fleets: [{ from: 'seat' }, { from: 'seat' }],
    // An original that has called can fire second only after a restart.
    first: SIDES.find((side) => kits[side].original) ?? 'first-ready',
  };
  return setUpGame(setup, [{ fleet: fleetOne }, { fleet: fleetTwo }]);
}
