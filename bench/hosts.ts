// What the hosts page and the leaderboards ask of the embedded database, with many volunteers.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FRESH_MS } from '../apps/server/src/features/volunteers/standings.ts';
import { openDatabase } from '../apps/server/src/store/schema/open.ts';
import { World } from '../apps/server/src/testing/world.ts';
import { storeCrowd } from './load/crowd.ts';

const HOSTS = 10_000;
const RUNS = 9;
const PATHS = [
  '/hosts?limit=25',
  '/hosts?limit=25&sort=speed&offset=9975',
  '/hosts?limit=25&search=team+7',
  '/hosts/count?search=team+7',
  '/leaderboard',
];

export default async function benchmark(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-bench-'));
  const database = await openDatabase(folder, undefined);
  try {
    const world = new World();
    world.reset(database.db, folder);
    await storeCrowd(database.db, HOSTS, world.now);
    const lines = [`| request, with ${HOSTS} hosts | median of ${RUNS} |`, '| --- | --- |'];
    for (const path of PATHS) {
      const times: number[] = [];
      while (times.length < RUNS) {
        // So that the leaderboards are made anew.
        world.now += FRESH_MS;
        const start = performance.now();
        await world.call(path);
        times.push(performance.now() - start);
      }
      lines.push(`| \`${path}\` | ${times.sort((a, b) => a - b)[RUNS >> 1]?.toFixed(0)} ms |`);
    }
    return lines.join('\n');
  } finally {
    await database.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
