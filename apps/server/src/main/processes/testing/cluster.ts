import { sql } from 'drizzle-orm';
import { expect, onTestFinished, vi } from 'vitest';
import { rowsOf } from '../../../platform/database/database.ts';
import { createLog } from '../../../platform/monitoring/log.ts';
import { connect } from '../../../store/schema/open.ts';
import { transact } from '../../../store/transact.ts';
import { newPlace } from '../../../testing/databases.ts';
import { violations } from '../../../testing/violations.ts';
import { TOKEN, World } from '../../../testing/world.ts';
import { type ServerOptions, startServer } from '../../server.ts';

export const soon = <T>(check: () => T | Promise<T>) =>
  vi.waitFor(check, { timeout: 30_000, interval: 20 });

/** Real servers on loopback that share nothing but a new Postgres database and a data folder. */
export async function newCluster() {
  const { dataDir, databaseUrl, remove } = await newPlace('Postgres');
  const { db, close } = await connect(dataDir, databaseUrl);
  const direct = new World();
  direct.reset(db, dataDir);
  const stops: (() => Promise<void>)[] = [];
  onTestFinished(async () => {
    await Promise.all(stops.map((stop) => stop()));
    const broken = await violations(direct.backend);
    await close();
    remove();
    expect(broken).toEqual([]);
  });

  async function start(options: Partial<ServerOptions> = {}) {
    const lines: Record<string, unknown>[] = [];
    const log = createLog('debug', { write: (line) => lines.push(JSON.parse(line)) });
    const place = { port: 0, host: '127.0.0.1', dataDir, databaseUrl };
    const server = await startServer({ ...place, token: TOKEN, log, ...options });
    let stopped: Promise<void> | undefined;
    const stop = () => (stopped ??= server.close());
    stops.push(stop);

    const request = (path: string, init?: RequestInit) =>
      fetch(`http://127.0.0.1:${server.port}${path}`, init);
    async function metric(name: string) {
      const headers = { authorization: `Bearer ${TOKEN}` };
      const text = await (await request('/metrics', { headers })).text();
      const line = text.split('\n').find((each) => each.startsWith(`tabgrid_${name} `));
      return Number(line?.split(' ')[1] ?? 0);
    }
    const holdsPolls = (count: number) =>
      soon(async () => expect(await metric('held_polls')).toBe(count));
    const world = Object.assign(new World(), { app: { request } as never });
    return { world: world as World, request, metric, holdsPolls, lines, stop };
  }

  /** Begins a transaction, and leaves it open until the function that it returns is called. */
  function holdTurn(backend = direct.backend) {
    return new Promise<() => Promise<unknown>>((holding) => {
      const held: Promise<void> = transact(
        backend,
        () => new Promise((end) => holding(() => Promise.resolve(end()).then(() => held))),
      );
      held.catch(() => {});
    });
  }

  const lockIsAwaited = () =>
    soon(async () => {
      const waiting = sql`select 1 from pg_stat_activity
        where datname = current_database() and wait_event = 'advisory'`;
      expect(await rowsOf(db, waiting)).not.toEqual([]);
    });

  return { start, direct, dataDir, databaseUrl: databaseUrl as string, holdTurn, lockIsAwaited };
}
