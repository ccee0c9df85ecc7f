import type { GameSummary } from '../../../common/api/views/history';
import { GAMES_REMEMBERED, habitsFrom, type Habits, type PlayedGame } from '../../../common/habits';
import type { Player } from '../../../common/players';
import { sameBoardAndShips, type Rules } from '../../../common/rules';
import { isFleet } from '../../../common/ships';
import { otherSide, SIDES, type Side } from '../../../common/shots';
import type { SavedGame } from '../../engine/saved-game';
import type { Storage } from '../../storage/storage';
import { countedOnce, isPerson, sideOfPerson } from './players';

/** The games that the Fleet Admiral remembers of a player on one board, newest first. */
export async function rememberedGames(
  { games, forgotten }: Storage,
  name: string,
  rules: Rules,
): Promise<{ game: GameSummary; side: Side }[]> {
  const forgottenUntil = forgotten.until(name);
  const counts = countedOnce();
  const isRemembered = (game: GameSummary): boolean =>
    sideOfPerson(game, name) !== undefined &&
    sameBoardAndShips(game.rules, rules) &&
    Date.parse(game.startedAt) > forgottenUntil &&
    counts(game);
  const remembered = await games.list(isRemembered, GAMES_REMEMBERED);
  return remembered.flatMap((game) => {
    const side = sideOfPerson(game, name);
    return side === undefined ? [] : { game, side };
  });
}

/** What those games show of the player. A fleet that the app placed at random shows nothing. */
export async function habitsOf(storage: Storage, name: string, rules: Rules): Promise<Habits> {
  const played: PlayedGame[] = [];
  for (const { game: summary, side } of await rememberedGames(storage, name, rules)) {
    const game = (await storage.games.get(summary.id))?.game;
    if (!game) continue;
    const fleet = game.fleets[side];
    const isChosen = isFleet(fleet) && !summary.fleets?.[side]?.isRandom;
    played.unshift({ shots: game.shots[side], ...(isChosen && { fleet }) });
  }
  return habitsFrom(rules, played);
}

const learns = (player: Player): boolean => 'level' in player && player.level === 'fleet-admiral';

/** A new game, with what the Fleet Admiral knows of its opponent if it is playing one. */
export async function withHabits(storage: Storage, saved: SavedGame): Promise<SavedGame> {
  const { players, game } = saved;
  const side = SIDES.find((each) => isPerson(players[each]) && learns(players[otherSide(each)]));
  if (side === undefined) return saved;
  return { ...saved, habits: await habitsOf(storage, players[side].name, game.rules) };
}
