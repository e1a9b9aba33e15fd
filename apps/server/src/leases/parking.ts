/** What a commit means for waiting hosts. */
export interface Wakeups {
  /** Hosts that lost an attempt or gained a reservation. */
  readonly hostIds: Set<number>;
  /** Tasks that came on offer. */
  offers: number;
}

/** A few more hosts wake than there are offers, since an offer may not suit the first to ask. */
const SPARE_WAKEUPS = 32;

/** The long polls that this process holds. A host that misses a wake-up asks again in a heartbeat. */
export class Parking {
  readonly #parked = new Map<number, { hasRoom: boolean; end(woken: boolean): void }>();

  /** Resolves to whether there is news. A host's newer poll ends its older one. */
  park(hostId: number, hasRoom: boolean, timeoutMs: number, signal: AbortSignal): Promise<boolean> {
    this.#parked.get(hostId)?.end(false);
    if (signal.aborted || timeoutMs <= 0) return Promise.resolve(false);
    return new Promise((resolve) => {
      const giveUp = (): void => end(false);
      const timer = setTimeout(giveUp, timeoutMs);
      const end = (woken: boolean): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        this.#parked.delete(hostId);
        resolve(woken);
      };
      signal.addEventListener('abort', giveUp);
      this.#parked.set(hostId, { hasRoom, end });
    });
  }

  wake({ hostIds, offers }: Wakeups): void {
    for (const hostId of hostIds) this.#parked.get(hostId)?.end(true);
    let wanted = offers > 0 ? offers + SPARE_WAKEUPS : 0;
    for (const { hasRoom, end } of this.#parked.values()) {
      if (wanted === 0) return;
      if (!hasRoom) continue;
      wanted -= 1;
      end(true);
    }
  }

  releaseAll(): void {
    for (const { end } of this.#parked.values()) end(false);
  }
}
