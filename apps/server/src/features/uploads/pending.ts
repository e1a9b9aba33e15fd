// What strangers make the server hold beside results: checkpoints, and files that await a report.
// The two are counted apart, or checkpoints could keep out the very files that would free them.
import { type Host, type Limits, overLimit, Refusal } from '@tabgrid/core';
import { and, eq, isNotNull, ne, notExists, or, type SQL, sql } from 'drizzle-orm';
import type { Db } from '../../platform/database/database.ts';
import type { Backend } from '../../store/backend.ts';
import { attemptIsLeased } from '../../store/conditions.ts';
import { attempts, checkpointSizes, uploads } from '../../store/schema/schema.ts';

type Sender = Pick<Host, 'id' | 'network'>;
type Table = typeof uploads | typeof checkpointSizes;

/** A file counts as at least this large, which bounds the number of files as well. */
export const LEAST_FILE_BYTES = 64 * 1024;

const SENDERS = { pendingBytesPerHost: 'this host', pendingBytesPerNetwork: 'your network' };

export type PendingBytes = Record<keyof typeof SENDERS, number>;

/** Neither limit refuses one task's files or checkpoint, however far the limits on those are raised. */
export function refusalOf(
  what: string,
  pending: PendingBytes,
  limits: Limits,
): Refusal | undefined {
  const { checkpointBytes, resultBytes, resultFiles } = limits;
  const oneTask = Math.max(checkpointBytes, resultBytes + resultFiles * LEAST_FILE_BYTES);
  const names = Object.keys(SENDERS) as (keyof PendingBytes)[];
  const name = names.find((each) => pending[each] > Math.max(limits[each], oneTask));
  if (!name) return undefined;
  const fault = overLimit(`The size of the ${what} from ${SENDERS[name]}`, name, limits[name]);
  return new Refusal(`${fault}.`, 'too-many');
}

function isOf(table: Table, sender: Sender): SQL | undefined {
  return or(eq(table.hostId, sender.id), eq(table.network, sender.network));
}

/** For attempts: how many of the states on its task's chain it uploaded. */
export const statesOnChain = sql<number>`coalesce((
  select jsonb_array_length(jsonb_path_query_array(chain::jsonb,
    '$.links[*].votes[0] ? (@.attemptId == $id)', jsonb_build_object('id', attempts.id)))
  from tasks where tasks.bag_id = attempts.bag_id and tasks.index = attempts.task_index), 0)`;

export async function forgetDroppedCheckpoints(db: Db, sender?: Sender): Promise<void> {
  const holds = or(isNotNull(attempts.checkpoint), sql`${statesOnChain} > 0`);
  const holder = and(eq(attempts.id, checkpointSizes.attemptId), holds);
  const isDropped = notExists(db.select().from(attempts).where(holder));
  await db.delete(checkpointSizes).where(and(isDropped, sender && isOf(checkpointSizes, sender)));
}

/** A host that still sends such a file is refused, and gives its attempt back. */
async function forgetUnsentFiles(db: Db, sender: Sender): Promise<void> {
  const holder = and(eq(attempts.id, uploads.attemptId), attemptIsLeased);
  const hasEnded = notExists(db.select().from(attempts).where(holder));
  await db.delete(uploads).where(and(isOf(uploads, sender), eq(uploads.arrived, false), hasEnded));
}

const KINDS = {
  checkpoints: { table: checkpointSizes, forgetSpare: forgetDroppedCheckpoints },
  'unreported files': { table: uploads, forgetSpare: forgetUnsentFiles },
};

/** Throws unless the sender has room for an attempt's `sizeBytes`, which replace what it sent before. */
export async function checkRoom(
  { db, limits }: Pick<Backend, 'db' | 'limits'>,
  kind: keyof typeof KINDS,
  sender: Sender,
  { attemptId, sizeBytes }: { attemptId: string; sizeBytes: number },
): Promise<void> {
  const { table, forgetSpare } = KINDS[kind];
  const total = (where: SQL): SQL<number> =>
    sql`${sizeBytes} + coalesce(sum(greatest(${table.sizeBytes}, ${LEAST_FILE_BYTES})) filter (where ${where}), 0)`.mapWith(
      Number,
    );
  const refusal = async (): Promise<Refusal | undefined> => {
    const [pending] = await db
      .select({
        pendingBytesPerHost: total(eq(table.hostId, sender.id)),
        pendingBytesPerNetwork: total(eq(table.network, sender.network)),
      })
      .from(table)
      .where(and(isOf(table, sender), ne(table.attemptId, attemptId)));
    return refusalOf(kind, pending as PendingBytes, limits);
  };
  if (!(await refusal())) return;
  await forgetSpare(db, sender);
  const lasting = await refusal();
  if (lasting) throw lasting;
}
