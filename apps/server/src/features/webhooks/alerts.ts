// Tells each project's webhook what has become of its bags. Any number of processes may do so at once.
import { setTimeout as sleep } from 'node:timers/promises';
import type { BagStatus } from '@tabgrid/core';
import { and, eq, isNull, lte, ne, or, sql } from 'drizzle-orm';
import pMap from 'p-map';
import prettyMs from 'pretty-ms';
import type { Backend } from '../../store/backend.ts';
import { bagIsLoaded } from '../../store/conditions.ts';
import { bagAlerts, bags, webhooks } from '../../store/schema/schema.ts';
import { bagStatus } from '../bags/status.ts';
import { deliver } from './deliver.ts';

const LOOK_MS = 3_000;
/** A process that dies while it sends holds the others up for this long. */
const TURN_MS = 60_000;
const LONGEST_WAIT_MS = 3_600_000;

type Webhook = typeof webhooks.$inferSelect;
type Alert = typeof bagAlerts.$inferSelect;
type Event = 'ended' | 'stalled' | 'recalled';

/** Hosts' time on cores counts too, so a task of many hours is no stall. */
const markOf = sql<number>`${bags.done} + ${bags.failed} + ${bags.computeMs}`;

function textOf(event: Event, bag: BagStatus, { stallMinutes }: Webhook): string {
  const { id, name, state, hit, tasks, recalled, notices } = bag;
  const counts = `${tasks.done} of ${tasks.total} tasks are done, and ${tasks.failed} failed.`;
  const ending =
    hit === undefined
      ? state === 'cancelled'
        ? 'was cancelled'
        : 'has ended'
      : `has found a hit in row ${hit}`;
  const news = {
    ended: `${ending}. ${counts}`,
    stalled: `has made no progress for ${prettyMs(stallMinutes * 60_000, { verbose: true })}. ${counts} ${notices[0]?.message ?? ''}`,
    recalled: `has had results recalled to run again: ${recalled} so far.`,
  };
  // Chat services read <…> as a link or a call to everyone.
  return `Bag ${id}, ${name.replace(/[<>@]/g, ' ')}, ${news[event]}`.trim();
}

/** Bags that have already ended, and rows that have already been recalled, are no news to a new webhook. */
export async function startAlerts({ db, now }: Backend, projectId: number): Promise<void> {
  await db.execute(sql`
    insert into ${bagAlerts} (bag_id, finished_at, recalled, mark, marked_at, stalled)
    select id, finished_at, recalled, ${markOf}, ${now()}::float8, false from ${bags}
    where project_id = ${projectId} and phase = 'ready'
    on conflict (bag_id) do update set finished_at = excluded.finished_at, recalled = excluded.recalled,
      marked_at = excluded.marked_at, stalled = false`);
}

/** Resolves to why a message did not arrive. That message is then still due. */
async function alertProject(backend: Backend, hook: Webhook): Promise<string | undefined> {
  const { db } = backend;
  const { id, state, finishedAt, recalled } = bags;
  const isNews = or(
    isNull(finishedAt),
    isNull(bagAlerts.finishedAt),
    ne(finishedAt, bagAlerts.finishedAt),
    ne(recalled, bagAlerts.recalled),
  );
  const rows = await db
    .select({ bag: { id, state, finishedAt, recalled, mark: markOf }, alert: bagAlerts })
    .from(bags)
    .leftJoin(bagAlerts, eq(bagAlerts.bagId, id))
    .where(and(eq(bags.projectId, hook.projectId), bagIsLoaded, isNews))
    .orderBy(id);
  const until = backend.now() + TURN_MS / 2;

  for (const { bag, alert } of rows) {
    const now = backend.now();
    if (now > until) break;
    const fresh = { mark: bag.mark, markedAt: now, stalled: false };
    const told: Alert = { bagId: bag.id, finishedAt: null, recalled: 0, ...fresh, ...alert };
    const save = (change: Partial<Alert>): Promise<unknown> =>
      db
        .insert(bagAlerts)
        .values(Object.assign(told, change))
        .onConflictDoUpdate({ target: bagAlerts.bagId, set: told });
    if (!alert || told.mark !== bag.mark || bag.state !== 'running') await save(fresh);

    const due: [Event, boolean, Partial<Alert>][] = [
      ['recalled', bag.recalled !== told.recalled, { recalled: bag.recalled }],
      [
        'ended',
        bag.finishedAt !== null && bag.finishedAt !== told.finishedAt,
        { finishedAt: bag.finishedAt },
      ],
      [
        'stalled',
        !told.stalled && now - told.markedAt >= hook.stallMinutes * 60_000,
        { stalled: true },
      ],
    ];
    for (const [event, , change] of due.filter(([, isDue]) => isDue)) {
      const status = await bagStatus(backend, bag.id);
      const fault = await deliver(hook, { event, text: textOf(event, status, hook), bag: status });
      if (fault) return fault;
      await save(change);
    }
  }
  return undefined;
}

export async function sendAlerts(backend: Backend): Promise<void> {
  const { db } = backend;
  const isDue = lte(webhooks.dueAt, backend.now());
  const hooks = await db
    .update(webhooks)
    .set({ dueAt: backend.now() + TURN_MS })
    .where(isDue)
    .returning();
  await pMap(hooks, async (hook) => {
    const fault = (await alertProject(backend, hook)) ?? null;
    const failures = fault ? hook.failures + 1 : 0;
    const waitMs = fault ? Math.min(LONGEST_WAIT_MS, LOOK_MS * 2 ** failures) : 0;
    await db
      .update(webhooks)
      .set({ fault, failures, dueAt: backend.now() + waitMs })
      .where(and(eq(webhooks.projectId, hook.projectId), eq(webhooks.url, hook.url)));
  });
}

export async function keepAlerting(backend: Backend, signal: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(LOOK_MS, undefined, { signal }).catch(() => {});
    if (signal.aborted) return;
    await sendAlerts(backend).catch((err) => backend.log.error({ err }, 'webhooks failed'));
  }
}
