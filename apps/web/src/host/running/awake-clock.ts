// Time that stands still while the laptop sleeps or the tab is frozen.
/** Each tick wakes the page and pings the sandbox, which takes from the tasks. */
const TICK_MS = 900;
/** A hidden tab's timers fire once a second. A gap much longer than that was sleep. */
const LONGEST_GAP_MS = 3000;

const listeners = new Set<() => void>();
let totalMs = 0;
let readAtMs = performance.now();
let ticking = false;

/** It is sure to advance only while something listens to `onTick`. */
export function awakeMs(): number {
  const nowMs = performance.now();
  if (nowMs - readAtMs <= LONGEST_GAP_MS) totalMs += nowMs - readAtMs;
  readAtMs = nowMs;
  return totalMs;
}

function tickUntilUnheard(): void {
  // Chromium slows a hidden tab's chain of timers to one a minute. A message breaks the chain.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = (): void => {
    awakeMs();
    for (const listener of [...listeners]) if (listeners.has(listener)) listener();
    ticking = listeners.size > 0;
    if (ticking) setTimeout(() => port2.postMessage(null), TICK_MS);
    else port1.close();
  };
  ticking = true;
  port2.postMessage(null);
}

/** Calls `listener` every second or sooner, until the function returned is called. */
export function onTick(listener: () => void): () => void {
  listeners.add(listener);
  if (!ticking) tickUntilUnheard();
  return () => listeners.delete(listener);
}
