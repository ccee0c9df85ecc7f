import type { Input } from '../../../common/api';
import {
  isResumable,
  remarksOn,
  type GamePage,
  type GameSummary,
} from '../../../common/api/views/history';
import { rulesKeywords } from '../../../common/rules';
import { matcherFor } from '../../../common/search';
import type { GameStore } from '../../storage/game-store';

const wordsOf = (game: GameSummary): string =>
  [...game.players.map(({ name }) => name), ...remarksOn(game), rulesKeywords(game.rules)].join(
    ' ',
  );

/** Only a search has to open every game. */
export async function listGames(
  store: GameStore,
  { search = '', onlyResumable = false, offset = 0, count }: Input<'history:list'>,
): Promise<GamePage> {
  if (!search && !onlyResumable) return store.page(offset, count);
  const matches = matcherFor(search);
  const isFound = (game: GameSummary): boolean => !search || matches(wordsOf(game));
  const found = onlyResumable
    ? await store.unfinished((game) => isResumable(game) && isFound(game))
    : await store.list(isFound);
  return { games: found.slice(offset, offset + count), offset, total: found.length };
}
