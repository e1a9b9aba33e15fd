import { WaitingRoom, type Wakeups } from '@tabgrid/engine';

/** Longer than a sync's transaction, and short beside a heartbeat. */
const SOON_MS = 100;

/** The long polls that this process holds. A host that misses a wake-up asks again in a heartbeat. */
export class Parking {
  relay?: (wakeups: Wakeups) => void;
  /** Counts the commits whose offers woke too few hosts. A sync that ran beside one may have missed them. */
  unmetOffers = 0;
  #closed = false;
  #offersSoon = 0;
  readonly #room = new WaitingRoom<(woken: boolean) => void>();

  /** Resolves to whether there is news. A host's newer poll ends its older one. */
  park(hostId: number, hasRoom: boolean, timeoutMs: number, signal: AbortSignal): Promise<boolean> {
    this.#room.take(hostId)?.(false);
    if (this.#closed || signal.aborted || timeoutMs <= 0) return Promise.resolve(false);
    return new Promise((resolve) => {
      const giveUp = (): void => this.#room.take(hostId)?.(false);
      const timer = setTimeout(giveUp, timeoutMs);
      signal.addEventListener('abort', giveUp);
      const end = (woken: boolean): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        resolve(woken);
      };
      this.#room.enter(hostId, end, hasRoom);
    });
  }

  get size(): number {
    return this.#room.size;
  }

  /** For this process's own commits. What it cannot settle here goes to the other processes. */
  wake(wakeups: Wakeups): void {
    const { hostIds, offers, answered = [] } = wakeups;
    const enough = this.wakeHere(wakeups);
    for (const hostId of answered) hostIds.delete(hostId);
    this.relay?.({ hostIds, offers: enough ? 0 : offers });
  }

  /** Returns whether enough hosts woke for the offers. */
  wakeHere(wakeups: Wakeups): boolean {
    const { polls, enough } = this.#room.takeWoken(wakeups);
    for (const end of polls) end(true);
    if (!enough) this.unmetOffers += 1;
    return enough;
  }

  /** For offers that another sync was looking at, and may not have taken. */
  wakeSoon(offers: number): void {
    if (offers <= 0) return;
    const wake = (): void => {
      const { polls } = this.#room.takeWoken({ hostIds: new Set(), offers: this.#offersSoon });
      for (const end of polls) end(true);
      this.#offersSoon = 0;
    };
    if (this.#offersSoon === 0) setTimeout(wake, SOON_MS).unref();
    this.#offersSoon = Math.max(this.#offersSoon, offers);
  }

  wakeAll(): void {
    for (const end of this.#room.takeAll()) end(true);
  }

  /** Releases every poll, and holds no more. */
  close(): void {
    this.#closed = true;
    for (const end of this.#room.takeAll()) end(false);
  }
}
