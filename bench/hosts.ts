// What the polled pages ask of the embedded database, with many volunteers that all have names.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { openDatabase } from '../apps/server/src/store/schema/open.ts';
import { World } from '../apps/server/src/testing/world.ts';
import { whole } from './load/score.ts';
import { storeCrowd } from './load/stored-crowd.ts';

const HOSTS = 25_000;
const RUNS = 5;
/** No reading that requests share lasts this long. */
const STALE_MS = 60_000;
const PATHS = [
  '/hosts?limit=25',
  '/hosts?limit=25&sort=speed&offset=24975',
  '/hosts?limit=25&search=team+7',
  '/hosts/count?search=team+7',
  '/hosts/count',
  '/pools',
  '/project',
  '/leaderboard',
];

export default async function benchmark(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const database = await openDatabase(folder, undefined);
  try {
    const world = new World();
    world.reset(database.db, folder);
    await storeCrowd(database.db, HOSTS, world.now);
    await database.db.execute('analyze');
    const rows = [
      [`request, with ${whole(HOSTS)} hosts`, 'processor, ms', 'the same a second later'],
    ];
    for (const path of PATHS) {
      const timeAfter = async (passedMs: number): Promise<number> => {
        world.now += passedMs;
        const start = process.cpuUsage();
        await world.call(path);
        // The database is a thread of this process, so its time is counted too.
        const { user, system } = process.cpuUsage(start);
        return (user + system) / 1000;
      };
      const runs: { first: number; next: number }[] = [];
      while (runs.length < RUNS)
        runs.push({ first: await timeAfter(STALE_MS), next: await timeAfter(1_000) });
      const medians = [median(runs, ({ first }) => first), median(runs, ({ next }) => next)];
      rows.push([`\`${path}\``, ...medians.map(whole)]);
    }
    return markdownTable(rows);
  } finally {
    await database.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
