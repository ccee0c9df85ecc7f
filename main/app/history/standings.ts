import type { GameSummary, Standing } from '../../../common/api/views/history';
import { nameKey } from '../../../common/players';
import { SIDES } from '../../../common/shots';
import { countedOnce, isPerson } from './players';

/** Each name's figures, people first and then the most active. A name is spelt as it was last. */
export function standingsOf(games: GameSummary[]): Standing[] {
  const standings = new Map<string, Standing>();
  for (const { players, outcome, shots, hits } of games.filter(countedOnce())) {
    for (const side of SIDES) {
      const who = { name: players[side].name, isPerson: isPerson(players[side]) };
      const id = `${who.isPerson} ${nameKey(who.name)}`;
      const standing = standings.get(id) ?? { id, ...who, games: 0, wins: 0, shots: 0, hits: 0 };
      standing.games++;
      standing.wins += outcome?.winner === side ? 1 : 0;
      standing.shots += shots[side];
      standing.hits += hits[side];
      standings.set(id, standing);
    }
  }
  return [...standings.values()].sort(
    (a, b) => Number(b.isPerson) - Number(a.isPerson) || b.games - a.games,
  );
}
