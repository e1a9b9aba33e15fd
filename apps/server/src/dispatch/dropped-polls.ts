import { isAnyOf } from '../platform/database/bulk.ts';
import type { Backend } from '../store/backend.ts';
import { batched } from '../store/batched.ts';
import { hosts } from '../store/schema/schema.ts';
import { hostLeaves } from './expiry.ts';

/** A host that drops a poll in order to report sends its next sync well within this. */
const FOLLOW_UP_MS = 2_000;

const lastSeen = batched({
  async run({ db }, hostIds: readonly number[]) {
    const found = await db
      .select({ id: hosts.id, seenAt: hosts.seenAt })
      .from(hosts)
      .where(isAnyOf(hosts.id, hostIds));
    const seenAt = new Map(found.map((host) => [host.id, host.seenAt]));
    return hostIds.map((id) => seenAt.get(id));
  },
});

/** The follow-up may have gone to another process, and finding that out should not take a lock. */
async function leaveIfSilent(backend: Backend, hostId: number, polledAt: number): Promise<void> {
  if ((await lastSeen(backend, hostId)) === polledAt) await hostLeaves(backend, hostId, polledAt);
}

/** A tab that is closed without a word still drops its poll. If nothing follows, it has left. */
export class DroppedPolls {
  readonly #backend: Backend;
  readonly #timers = new Map<number, NodeJS.Timeout>();

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** `polledAt` is when the dropped poll last renewed the lease. */
  add(hostId: number, polledAt: number): void {
    const conclude = (): void => {
      this.#timers.delete(hostId);
      // Should this fail, the lease still runs out.
      leaveIfSilent(this.#backend, hostId, polledAt).catch(() => {});
    };
    this.heardFrom(hostId);
    this.#timers.set(hostId, setTimeout(conclude, FOLLOW_UP_MS).unref());
  }

  heardFrom(hostId: number): void {
    clearTimeout(this.#timers.get(hostId));
    this.#timers.delete(hostId);
  }
}
