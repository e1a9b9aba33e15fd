// Many hosts' syncs share a transaction, and that reaches many bags. When it throws, the fault is
// narrowed down to a host and then to a bag, which is set aside while everything else goes on. A sync
// can be repeated, so each trial is a real one.
import { Rests } from '@tabgrid/engine';
import { LRUCache } from 'lru-cache';
import { isOutage } from '../platform/database/database.ts';
import { runPrepared, statement } from '../platform/database/driver.ts';
import type { Backend } from '../store/backend.ts';
import { type Precautions, type SyncCall, type SyncOutcome, syncGroup } from './sync.ts';

type Outcome = SyncOutcome | undefined;

/** After this a bag is tried again, since its fault may have passed or been mended. */
const SET_ASIDE_MS = 10_000;

const bagsWithinReach = (hostId: number): ReturnType<typeof statement> =>
  statement(
    `select id from bags where state = 'running'
    union select bag_id from attempts where state = 'leased' and host_id = $1::int
    union select bag_id from queues where host_id = $1::int`,
    hostId,
  );

export class Quarantine {
  readonly #backend: Backend;
  readonly #rests = new Rests();
  /** Bags that throw when they hand out work. What hosts return for them is still heard. */
  readonly #closed = new LRUCache<number, true>({ max: 10_000, ttl: SET_ASIDE_MS });
  /** By host, the bags that throw when it is heard. No host's report can shut a bag for the others. */
  readonly #withheld = new LRUCache<number, number[]>({ max: 100_000, ttl: SET_ASIDE_MS });

  constructor(backend: Backend) {
    this.#backend = backend;
  }

  /** For `batched`, which halves a group that throws. */
  async sync(calls: readonly SyncCall[]): Promise<Outcome[]> {
    const [only] = calls;
    if (only && calls.length === 1) return [await this.#syncOne(only)];
    if (calls.some(({ hostId }) => this.#withheld.has(hostId))) {
      throw new Error('A host from which a bag is withheld needs a transaction of its own.');
    }
    return this.#try(calls);
  }

  #try(calls: readonly SyncCall[], more: Partial<Precautions> = {}): Promise<Outcome[]> {
    const closed = [...this.#closed.keys(), ...(more.closed ?? [])];
    return syncGroup(this.#backend, calls, this.#rests, { withheld: [], ...more, closed });
  }

  async #syncOne(call: SyncCall): Promise<Outcome> {
    const { hostId } = call;
    const known = this.#withheld.get(hostId) ?? [];
    const suspects = new Set<number>();
    try {
      return (await this.#try([call], { withheld: known, suspect: (id) => suspects.add(id) }))[0];
    } catch (err) {
      if (isOutage(err)) throw err;
      const reachable = await runPrepared<{ id: number }>(
        this.#backend.db,
        bagsWithinReach(hostId),
      );
      for (const { id } of reachable) suspects.add(id);
      const found = await this.#findRemedy(call, known, [...suspects]);
      if (!found) throw err;
      const { closed, withheld, outcome } = found;
      for (const id of closed) this.#closed.set(id, true);
      if (withheld.length > known.length) this.#withheld.set(hostId, [...withheld]);
      this.#backend.metrics.bagFaults.inc();
      this.#backend.log.error({ err, hostId, closed, withheld }, 'a bag was set aside');
      return outcome;
    }
  }

  /** Starts with every suspect withheld, and gives each bag back as far as the sync still works. */
  async #findRemedy(
    call: SyncCall,
    known: readonly number[],
    suspects: readonly number[],
  ): Promise<(Precautions & { outcome: Outcome }) | undefined> {
    const attempt = (
      closed: readonly number[],
      withheld: readonly number[],
    ): Promise<(Precautions & { outcome: Outcome }) | undefined> =>
      this.#try([call], { closed, withheld }).then(
        ([outcome]) => {
          // The next trial is the same poll again, and not an outdated one.
          if (outcome && call.heardAt !== undefined) call.heardAt = outcome.at;
          return { closed, withheld, outcome };
        },
        (error) => (isOutage(error) ? Promise.reject(error) : undefined),
      );

    const [likeliest] = suspects;
    if (likeliest === undefined) return undefined;
    const quick = (await attempt([likeliest], known)) ?? (await attempt([], [...known, likeliest]));
    if (quick) return quick;

    let best = await attempt([], [...new Set([...known, ...suspects])]);
    for (const id of suspects) {
      if (!best) break;
      const others = best.withheld.filter((each) => each !== id);
      best =
        (await attempt(best.closed, others)) ??
        (await attempt([...best.closed, id], others)) ??
        best;
    }
    return best;
  }
}
