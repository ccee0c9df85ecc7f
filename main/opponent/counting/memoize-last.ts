/** Keeps the result for the latest arguments, since a thread serves one game for many moves. */
export function memoizeLast<Args extends unknown[], T>(
  make: (...args: Args) => T,
): (...args: Args) => T {
  let latest: { key: string; value: T } | undefined;
  return (...args) => {
    const key = JSON.stringify(args);
    if (latest?.key !== key) latest = { key, value: make(...structuredClone(args)) };
    return latest.value;
  };
}
