// A creating request that comes with an `Idempotency-Key` is carried out once, however often it is
// sent. The key is stored by the commit that makes the thing, so no crash can part the two, and of
// two processes that race, the database lets only one commit.
import { Refusal } from '@tabgrid/core';
import { eq, lt } from 'drizzle-orm';
import type { Context } from 'hono';
import type { Db } from '../../platform/database/database.ts';
import { hashOf } from '../../platform/secrets.ts';
import type { Backend } from '../../store/backend.ts';
import { requestKeys } from '../../store/schema/schema.ts';
import type { Env } from '../api/env.ts';
import { seal, unseal } from './seal.ts';

export const KEY_LIFETIME_MS = 7 * 24 * 3_600_000;
const HEADER = 'Idempotency-Key';
const KEY = /^[\x20-\x7e]{1,255}$/;

/** For a route's declaration. */
export const keyed = {
  parameters: [
    {
      in: 'header' as const,
      name: HEADER,
      description: 'A fresh random value. Sent again within a week, the request makes nothing new',
      schema: { type: 'string' as const, maxLength: 255 },
    },
  ],
};

/** Must be called inside the transaction that makes the request's effect visible. */
export type Commit<T> = (tx: Db, outcome: T) => Promise<void>;

interface Kept<T> {
  request: string;
  outcome: T;
}

/** A repeat waits for a request that this process is still working on, rather than load the bag twice. */
const underWay = new WeakMap<Db, Map<string, Promise<unknown>>>();

function inTurn<T>(db: Db, id: string, work: () => Promise<T>): Promise<T> {
  const turns = underWay.get(db) ?? new Map<string, Promise<unknown>>();
  const turn = Promise.allSettled([turns.get(id)]).then(work);
  underWay.set(db, turns.set(id, turn));
  return turn.finally(() => turns.get(id) === turn && turns.delete(id));
}

/** Returns the outcome that `create` committed, in this request or in an earlier one with its key. */
export async function once<T>(
  c: Context<Env>,
  create: (commit: Commit<T>) => Promise<T>,
): Promise<T> {
  const key = c.req.header(HEADER);
  if (key === undefined) return create(async () => {});
  if (!KEY.test(key)) throw new Refusal(`${HEADER} must be 1 to 255 ASCII characters.`);
  const { caller, backend } = c.var;
  const secret = JSON.stringify([caller.kind === 'scientist' ? caller.userId : null, key]);
  const id = hashOf(secret);
  const request = hashOf(`${c.req.path} ${await c.req.text()}`);

  async function earlier(): Promise<Kept<T> | undefined> {
    const [row] = await backend.db.select().from(requestKeys).where(eq(requestKeys.id, id));
    const kept = row && unseal<Kept<T>>(secret, row.sealed);
    if (!kept || kept.request === request) return kept;
    throw new Refusal(`That ${HEADER} was used for another request. Send a new one.`, 'conflict');
  }
  const commit: Commit<T> = async (tx, outcome) => {
    const sealed = seal(secret, { request, outcome });
    await tx.insert(requestKeys).values({ id, sealed, createdAt: backend.now() });
  };

  return inTurn(backend.db, id, async () => {
    const kept = await earlier();
    if (kept) return kept.outcome;
    return create(commit).catch(async (error) => {
      // Another process may have committed the same request meanwhile.
      const winner = await earlier();
      if (!winner) throw error;
      return winner.outcome;
    });
  });
}

/** `once`, for a short use case. It runs in one transaction, so it must use only the grid given. */
export function onceInOneCommit<T>(
  c: Context<Env>,
  create: (backend: Backend) => Promise<T>,
): Promise<T> {
  const { backend } = c.var;
  return once<T>(c, (commit) =>
    backend.db.transaction(async (tx) => {
      const outcome = await create({ ...backend, db: tx });
      await commit(tx, outcome);
      return outcome;
    }),
  );
}

export async function forgetOldKeys({ db, now }: Backend): Promise<void> {
  await db.delete(requestKeys).where(lt(requestKeys.createdAt, now() - KEY_LIFETIME_MS));
}
