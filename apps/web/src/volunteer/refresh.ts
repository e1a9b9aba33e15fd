// The larger the crowd, the less often each page asks for news, so that pages never fill the server.

/** For each kind of request, over the whole crowd. */
const REQUESTS_PER_SECOND = 25;

let hosts = 0;

export function noteCrowd(present: number): void {
  hosts = present;
}

/** The time between two requests that a lone page would make every `leastMs`. */
export function refreshMs(leastMs: number): number {
  return Math.max(leastMs, (1000 * hosts) / REQUESTS_PER_SECOND);
}

/** Calls `refresh` now, and then again and again while the page is visible. Returns how to stop. */
export function keepFresh(refresh: () => unknown, leastMs: number): () => void {
  let askedAtMs = Date.now();
  void refresh();
  const timer = setInterval(() => {
    // A timer may fire a little early.
    if (document.hidden || Date.now() - askedAtMs < refreshMs(leastMs) - leastMs / 2) return;
    askedAtMs = Date.now();
    void refresh();
  }, leastMs);
  return () => clearInterval(timer);
}
