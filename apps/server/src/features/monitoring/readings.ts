// The gauges, which are read when a scrape asks and cost nothing in between.
import { waitingTasks } from '@tabgrid/core';
import { sum } from 'd3-array';
import { Gauge, Registry } from 'prom-client';
import type { Backend } from '../../store/backend.ts';
import { bagIsRunning } from '../../store/conditions.ts';
import { bags } from '../../store/schema/schema.ts';
import { measureCapacity } from '../hosts/capacity.ts';

export async function takeReadings({ db, parking, rules, log }: Backend): Promise<Registry> {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `tabgrid_${name}`, help, labelNames, registers: [registry] });

  gauge('held_polls', 'Syncs that this process is holding.').set(parking.size);
  gauge('heartbeat_seconds', 'How often hosts are asked to call.').set(rules.heartbeatMs / 1000);
  const databaseUp = gauge('database_up', 'Whether the database answered this scrape.');
  try {
    const present = await measureCapacity(db);
    const active = await db.select().from(bags).where(bagIsRunning);

    gauge('hosts', 'Hosts that are present, on all processes.').set(present.hosts);
    gauge('cores', 'The cores that they lend.').set(present.cores);
    const tasks = gauge('tasks', 'The unfinished tasks of running bags.', 'state');
    tasks.set({ state: 'waiting' }, sum(active, waitingTasks));
    for (const state of ['blocked', 'running'] as const) {
      tasks.set(
        { state },
        sum(active, (bag) => bag[state]),
      );
    }
    databaseUp.set(1);
  } catch (err) {
    log.error({ err }, 'reading the gauges failed');
  }
  return registry;
}
