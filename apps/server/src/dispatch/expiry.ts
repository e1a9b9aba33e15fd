// What the server does about hosts that have fallen silent.
import { announceLeaving } from '@tabgrid/core';
import * as engine from '@tabgrid/engine';
import { isAnyOf } from '../platform/database/bulk.ts';
import { isOutage } from '../platform/database/database.ts';
import { runPrepared, statement } from '../platform/database/driver.ts';
import type { Backend } from '../store/backend.ts';
import { batched } from '../store/batched.ts';
import { hosts } from '../store/schema/schema.ts';
import { transactBeside } from '../store/transact.ts';

/** One transaction takes this many hosts, or fewer that hold this many attempts between them. */
const PAGE_HOSTS = 256;
const PAGE_ATTEMPTS = 1_000;

const announce = batched({
  run: (backend, calls: readonly { hostId: number; leftAt: number }[]) =>
    transactBeside(backend, async (store) => {
      const found = await store.lockHosts(calls.map(({ hostId }) => hostId));
      const hostOf = new Map(found.map((host) => [host.id, host]));
      return calls.map(({ hostId, leftAt }) => {
        const host = hostOf.get(hostId);
        return host && host.seenAt <= leftAt ? announceLeaving(store, host) : undefined;
      });
    }),
});

/** Does nothing if the host has synced since `leftAt`. */
export function hostLeaves(
  backend: Backend,
  hostId: number,
  leftAt = Number.POSITIVE_INFINITY,
): Promise<void> {
  return announce(backend, { hostId, leftAt });
}

const COUNT_PRESENT = statement('select count(*)::int from hosts where lease_until is not null');

export async function countPresent({ db }: Backend): Promise<number> {
  return (await runPrepared<{ count: number }>(db, COUNT_PRESENT))[0]?.count ?? 0;
}

/** The hosts whose lease ends by `until`, in pages. */
async function pagesOfHosts({ db }: Backend, until: number): Promise<number[][]> {
  const found = await runPrepared<{ id: number; held: number }>(
    db,
    statement('select id, held from hosts where lease_until <= $1::float8', until),
  );
  const pages: number[][] = [];
  let attempts = Number.POSITIVE_INFINITY;
  for (const { id, held } of found) {
    if (attempts >= PAGE_ATTEMPTS || pages.at(-1)?.length === PAGE_HOSTS) {
      pages.push([]);
      attempts = 0;
    }
    pages.at(-1)?.push(id);
    attempts += held;
  }
  return pages;
}

/** A host whose bag makes the work throw is found by halving, and gets one more lease. */
async function sparingFaulty(
  backend: Backend,
  ids: readonly number[],
  work: (ids: readonly number[]) => Promise<void>,
): Promise<void> {
  try {
    await work(ids);
  } catch (err) {
    if (isOutage(err)) throw err;
    if (ids.length > 1) {
      await sparingFaulty(backend, ids.slice(0, ids.length / 2), work);
      return sparingFaulty(backend, ids.slice(ids.length / 2), work);
    }
    backend.log.error({ err, hostId: ids[0] }, "a host's lease could not be settled");
    const leaseUntil = backend.now() + backend.rules.leaseMs;
    await backend.db.update(hosts).set({ leaseUntil }).where(isAnyOf(hosts.id, ids));
  }
}

/** Frees the tasks of hosts whose lease had run out by `asOf`, however long the database then takes. */
export async function expireLeases(backend: Backend, asOf = backend.now()): Promise<void> {
  for (const page of await pagesOfHosts(backend, asOf)) {
    await sparingFaulty(backend, page, (ids) =>
      transactBeside(backend, async (store) =>
        engine.run(engine.expireLeases(store, await store.lockHosts(ids), asOf)),
      ),
    );
  }
}

/** Hosts could not renew while the server was down, and have been computing all the same. */
export async function extendLeases(backend: Backend): Promise<void> {
  for (const page of await pagesOfHosts(backend, Number.MAX_SAFE_INTEGER)) {
    await sparingFaulty(backend, page, (ids) =>
      transactBeside(backend, async (store) =>
        engine.run(engine.extendLeases(store, await store.lockHosts(ids))),
      ),
    );
  }
}
