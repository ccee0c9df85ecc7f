/** How many games the trend line averages, once there are that many. */
export const TREND_GAMES = 5;

export interface TrendPoint {
  /** The game's place in the list. */
  index: number;
  value: number;
}

/** At each point, the mean of it and those just before. */
export function trendOf(points: TrendPoint[]): TrendPoint[] {
  return points.map(({ index }, at) => {
    const recent = points.slice(Math.max(0, at + 1 - TREND_GAMES), at + 1);
    return { index, value: recent.reduce((sum, { value }) => sum + value, 0) / recent.length };
  });
}
