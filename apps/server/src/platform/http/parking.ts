/** What a commit means for waiting hosts. */
export interface Wakeups {
  /** Hosts that lost an attempt or gained a reservation. */
  readonly hostIds: Set<number>;
  /** Tasks that came on offer. */
  offers: number;
  /** Hosts that learn of the commit from its replies. */
  answered?: readonly number[];
}

/** A few more hosts wake than there are offers, since an offer may not suit the first to ask. */
const SPARE_WAKEUPS = 32;

/** The long polls that this process holds. A host that misses a wake-up asks again in a heartbeat. */
export class Parking {
  relay?: (wakeups: Wakeups) => void;
  #closed = false;
  readonly #parked = new Map<number, { hasRoom: boolean; end(woken: boolean): void }>();

  /** Resolves to whether there is news. A host's newer poll ends its older one. */
  park(hostId: number, hasRoom: boolean, timeoutMs: number, signal: AbortSignal): Promise<boolean> {
    this.#parked.get(hostId)?.end(false);
    if (this.#closed || signal.aborted || timeoutMs <= 0) return Promise.resolve(false);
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

  get size(): number {
    return this.#parked.size;
  }

  /** For this process's own commits. What it cannot settle here goes to the other processes. */
  wake(wakeups: Wakeups): void {
    const { hostIds, offers, answered = [] } = wakeups;
    const enough = this.wakeHere(wakeups);
    for (const hostId of answered) hostIds.delete(hostId);
    this.relay?.({ hostIds, offers: enough ? 0 : offers });
  }

  /** Returns whether enough hosts woke for the offers. */
  wakeHere({ hostIds, offers }: Wakeups): boolean {
    for (const hostId of hostIds) this.#parked.get(hostId)?.end(true);
    let wanted = offers > 0 ? offers + SPARE_WAKEUPS : 0;
    for (const { hasRoom, end } of this.#parked.values()) {
      if (wanted === 0) break;
      if (!hasRoom) continue;
      wanted -= 1;
      end(true);
    }
    return wanted === 0;
  }

  wakeAll(): void {
    for (const { end } of this.#parked.values()) end(true);
  }

  /** Releases every poll, and holds no more. */
  close(): void {
    this.#closed = true;
    for (const { end } of this.#parked.values()) end(false);
  }
}
