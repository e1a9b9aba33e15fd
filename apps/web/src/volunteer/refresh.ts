// The larger the crowd, the less often each page asks for news, so that pages never fill the server.

/** For each kind of request, over the whole crowd. */
const REQUESTS_PER_SECOND = 25;

/** A page asks this many times less often while its host computes: news takes from the tasks. */
const BUSY_SLOWING = 3;

let hosts = 0;

export function noteCrowd(present: number): void {
  hosts = present;
}

/** The time between two requests that a lone page would make every `leastMs`. */
export function refreshMs(leastMs: number): number {
  return Math.max(leastMs, (1000 * hosts) / REQUESTS_PER_SECOND);
}

/**
 * Calls `refresh` now, and then again and again while the page is visible. Returns how to stop.
 * The start and the end of a busy spell are news, so they are followed at the usual pace.
 */
export function keepFresh(
  refresh: () => unknown,
  leastMs: number,
  isBusy = (): boolean => false,
): () => void {
  let askedAtMs = Date.now();
  let wasBusy = false;
  void refresh();
  const timer = setInterval(() => {
    const gapMs = refreshMs(wasBusy && isBusy() ? BUSY_SLOWING * leastMs : leastMs);
    // A timer may fire a little early.
    if (document.hidden || Date.now() - askedAtMs < gapMs - leastMs / 2) return;
    askedAtMs = Date.now();
    wasBusy = isBusy();
    void refresh();
  }, leastMs);
  return () => clearInterval(timer);
}
