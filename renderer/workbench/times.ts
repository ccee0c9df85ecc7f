const AGE_UNITS = [
  ['d', 86_400],
  ['h', 3600],
  ['min', 60],
] as const;

/** `just now` or `5 min ago`. */
function describeAge(ms: number): string {
  const seconds = ms / 1000;
  const unit = AGE_UNITS.find(([, length]) => seconds >= length);
  return unit ? `${Math.floor(seconds / unit[1])} ${unit[0]} ago` : 'just now';
}

/** To the second for today, since builds can be that close, and otherwise the day. */
export function describeBuildTime(builtAt: number, now = Date.now()): string {
  const built = new Date(builtAt);
  return built.toDateString() === new Date(now).toDateString()
    ? built.toLocaleTimeString(undefined, { hourCycle: 'h23' })
    : built.toLocaleDateString(undefined, { dateStyle: 'medium' });
}

export const describeBuild = (builtAt: number, now: number): string =>
  `${describeBuildTime(builtAt, now)}, ${describeAge(now - builtAt)}`;

/** Emulated time, such as `3.204`. */
export const inSeconds = (ms: number): string => (ms / 1000).toFixed(3);
