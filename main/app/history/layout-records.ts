// A game counts for a saved layout if it was played with the same ships on the same board. So a
// layout keeps its record when it is renamed, and starts a new one when a ship is moved.
import {
  fitsRules,
  type Layout,
  type LayoutName,
  type LayoutRecord,
} from '../../../common/api/views/library';
import { sameBoardAndShips, type Rules } from '../../../common/rules';
import { fleetKey } from '../../../common/ships';
import { otherSide, SIDES } from '../../../common/shots';
import type { GameSummary } from '../../../common/api/views/history';
import type { Storage } from '../../storage/storage';
import { rememberedGames } from './habits';
import { countedOnce, sideOfPerson } from './players';

const keyOn = ({ columns, rows }: Rules, fleet: string): string => `${columns} ${rows} ${fleet}`;

/** By `id`, for the layouts that have been played. */
export async function layoutRecords(storage: Storage): Promise<Record<string, LayoutRecord>> {
  const layouts = await storage.layouts.list();
  const keyOf = ({ rules, fleet }: Layout): string => keyOn(rules, fleetKey(fleet));
  const records = new Map<string, LayoutRecord>(
    layouts.map((layout) => [keyOf(layout), { games: 0, wins: 0, isSeen: false }]),
  );
  const boards: Rules[] = [];
  for (const { rules, fleets, outcome, shots } of await storage.games.list(countedOnce())) {
    for (const side of SIDES) {
      const record = records.get(keyOn(rules, fleets?.[side]?.key ?? ''));
      if (!record) continue;
      record.games++;
      if (outcome?.winner === side) record.wins++;
      else if (outcome?.by === 'sinking') record.lastSunkIn ??= shots[otherSide(side)];
      if (!boards.some((board) => sameBoardAndShips(board, rules))) boards.push(rules);
    }
  }
  for (const rules of boards) {
    const { playerName } = storage.settings.get();
    for (const { game, side } of await rememberedGames(storage, playerName, rules)) {
      const fleet = game.fleets?.[side];
      const record = fleet && !fleet.isRandom && records.get(keyOn(rules, fleet.key));
      if (record) record.isSeen = true;
    }
  }
  return Object.fromEntries(
    layouts.flatMap((layout) => {
      const record = records.get(keyOf(layout));
      return record?.games ? [[layout.id, record]] : [];
    }),
  );
}

/** The saved layout that a player used in their latest finished game on this board, if any. */
export async function lastLayoutUsed(
  storage: Storage,
  name: string,
  rules: Rules,
): Promise<LayoutName | null> {
  const isTheirs = (game: GameSummary): boolean =>
    game.outcome !== null &&
    sameBoardAndShips(game.rules, rules) &&
    sideOfPerson(game, name) !== undefined;
  const [game] = await storage.games.list(isTheirs, 1);
  const used = game?.fleets?.find((_, side) => side === sideOfPerson(game, name));
  if (!used) return null;
  const layouts = (await storage.layouts.list()).filter((layout) => fitsRules(layout, rules));
  const isNamed = (layout: Layout): boolean => layout.name === used.layoutName;
  const sameShips = layouts.filter(({ fleet }) => fleetKey(fleet) === used.key);
  // The layout may have been renamed since, or edited.
  const layout = sameShips.find(isNamed) ?? sameShips[0] ?? layouts.find(isNamed);
  return layout ? { id: layout.id, name: layout.name } : null;
}
