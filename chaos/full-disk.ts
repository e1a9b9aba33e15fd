import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PostgresCluster } from '../apps/server/src/testing/postgres-cluster.ts';
import type { RunState } from './run-state.ts';
import type { Servers } from './servers.ts';

/** A hosted Postgres turns read-only when its disk is full. */
async function setReadOnly(postgres: PostgresCluster | undefined, value: 'on' | 'off') {
  await postgres?.run(postgres.url, `alter system set default_transaction_read_only = ${value}`);
  await postgres?.run(postgres.url, 'select pg_reload_conf()');
}

/** Fills the disk for a while. The server must refuse an upload with 503, and log why. */
export async function sufferFullDisk(
  run: RunState,
  servers: Servers,
  postgres: PostgresCluster | undefined,
  forMs: number,
): Promise<void> {
  const { live, machine } = servers;
  const loggedBefore = live.process.stderr.length;
  machine.fillDisk();
  await setReadOnly(postgres, 'on');
  const answer = await live.upload('data', randomUUID()).then(
    () => 'success',
    (error: Error) => error.message,
  );
  await sleep(forMs);
  machine.makeRoom();
  await setReadOnly(postgres, 'off');

  if (!answer.includes(': 503 ')) run.problems.push(`An upload to a full disk got ${answer}`);
  if (!/no space left/i.test(live.process.stderr.slice(loggedBefore))) {
    run.problems.push('The log does not say that the disk was full');
  }
  run.count('full disks');
}
