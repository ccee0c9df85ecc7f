import type { GameResult, GameSummary, PlayerRecord } from '../../../common/api/views/history';
import { isHuman, sameName, traitsOf, type Player } from '../../../common/players';
import { isClassicSalvo, presetOf, rulesTitle, type Rules } from '../../../common/rules';
import { otherSide, SIDES, type Side } from '../../../common/shots';
import { makeRulesText } from '../../formats/rules-text';
import { kitName } from '../kits/kit';

const GAMES_PLOTTED = 100;

/** A kit's seat is a person's only if they typed their name for it. Anyone may be holding a kit. */
export function isPerson(player: Player): boolean {
  const { kitId, followed } = traitsOf(player);
  return isHuman(player) && !followed && (kitId === null || player.name !== kitName(kitId));
}

/** A person is known from game to game by name alone, whatever they play on. */
export const sideOfPerson = ({ players }: GameSummary, name: string): Side | undefined =>
  SIDES.find((side) => sameName(players[side].name, name) && isPerson(players[side]));

/**
 * Makes a filter for one pass over the games, which keeps those that count towards any figure. It
 * drops unfinished games, second tries, and a sync tool's copy of a game that it has already kept.
 */
export function countedOnce(): (game: GameSummary) => boolean {
  const counted = new Set<string>();
  return ({ outcome, secondTry, startedAt, players, shots, hits }) => {
    if (!outcome || secondTry) return false;
    const key = [startedAt, players[0].name, players[1].name, shots, hits, outcome.winner].join();
    if (counted.has(key)) return false;
    counted.add(key);
    return true;
  };
}

/** House rules are spelt out, since each set of them has its own record. */
const titleOf = (rules: Rules): string =>
  presetOf(rules) || isClassicSalvo(rules) ? rulesTitle(rules) : makeRulesText(rules);

function resultOf(game: GameSummary, side: Side): GameResult {
  const { id, startedAt, players, outcome, shots, assisted } = game;
  const won = outcome?.winner === side;
  const shotsToWin = won && outcome.by === 'sinking' ? shots[side] : null;
  return {
    id,
    side,
    startedAt,
    opponent: players[otherSide(side)].name,
    won,
    shotsToWin,
    assisted,
  };
}

/** A player's games under each set of rules. `games` and the records are both newest first. */
export function recordsOf(games: GameSummary[], name: string): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const game of games.filter(countedOnce())) {
    const side = sideOfPerson(game, name);
    if (side === undefined) continue;
    const { rules } = game;
    const title = titleOf(rules);
    const record = records.get(title) ?? { title, rules, games: 0, wins: 0, latest: [] };
    const result = resultOf(game, side);
    record.games++;
    record.wins += result.won ? 1 : 0;
    if (record.latest.length < GAMES_PLOTTED) record.latest.unshift(result);
    records.set(title, record);
  }
  return [...records.values()];
}
