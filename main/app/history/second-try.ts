import { randomUUID } from 'node:crypto';
import { isHuman, LEVEL_NAMES, type Player } from '../../../common/players';
import type { Settings } from '../../../common/api/settings';
import { ok, refuse, type Refusal, type Result } from '../../../common/result';
import { isFleet } from '../../../common/ships';
import { bySide, otherSide, shotsBy, type Side } from '../../../common/shots';
import { movesOf, outcomeOf } from '../../engine/game';
import type { SavedGame } from '../../engine/saved-game';

/**
 * A new game against the computer, from just before shot number `shot` of a side in a finished
 * game, counted from 0. In Salvo, that shot's whole volley is taken back.
 */
export function secondTryOf(
  saved: SavedGame,
  side: Side,
  shot: number,
  { playerName, level }: Settings,
): Result<SavedGame, Refusal> {
  const { seed, players, choices, origins, habits, game } = saved;
  if (!outcomeOf(game) || !game.fleets.every(isFleet)) {
    const message = 'Only a finished game in which both fleets are known can be tried again.';
    return refuse({ code: 'no-second-try', message });
  }
  const moves = movesOf(game);
  const takenBack = shotsBy(moves, side)[shot];
  if (!takenBack) return refuse({ code: 'no-shot', message: `That game has no shot ${shot + 1}.` });
  const [own, enemy] = [players[side], players[otherSide(side)]];
  const person: Player = { kind: 'person', name: isHuman(own) ? own.name : playerName };
  const computer: Player = isHuman(enemy)
    ? { kind: 'computer', name: LEVEL_NAMES[level], level }
    : enemy;

  const kept = moves.filter(({ volley }) => volley < takenBack.volley);
  const shots = bySide((each) =>
    game.shots[each].slice(0, kept.filter((move) => move.side === each).length),
  );
  return ok({
    id: randomUUID(),
    startedAt: new Date().toISOString(),
    // With the same seed and habits, the computer fires as it did the first time.
    seed,
    habits,
    choices,
    origins,
    players: bySide((each) => (each === side ? person : computer)),
    assisted: false,
    secondTry: true,
    game: { ...game, shots, resigned: null },
  });
}
