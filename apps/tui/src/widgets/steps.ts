const PAGE = 10;

/** Where a key takes someone who steps through `count` moves. It stops at both ends. */
export function stepBy(key: string, index: number, count: number): number {
  const back = { left: 1, up: 1, wheelup: 1, pageup: PAGE, home: count }[key] ?? 0;
  const on = { right: 1, down: 1, space: 1, wheeldown: 1, pagedown: PAGE, end: count }[key] ?? 0;
  return Math.max(0, Math.min(index + on - back, count - 1));
}
