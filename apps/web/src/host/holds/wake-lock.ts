import type { Host } from '../view.ts';

/** Keeps the screen on while the host is at work and the volunteer wants it. */
export function keepScreenAwake({ subscribe, getSnapshot }: Host): void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function review(): void {
    const { settings, status } = getSnapshot();
    // A browser takes the lock from a hidden page, and a refusal is not worth asking again.
    const wanted = settings.keepAwake && !document.hidden && !['stopped', 'held'].includes(status);
    if (wanted) {
      lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  }

  subscribe(review);
  document.addEventListener('visibilitychange', review);
}
