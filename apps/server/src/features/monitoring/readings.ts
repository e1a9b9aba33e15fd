// The gauges, which are read when a scrape asks and cost nothing in between.
import { waitingTasks } from '@tabgrid/core';
import { sum } from 'd3-array';
import { Gauge, Registry } from 'prom-client';
import type { Backend } from '../../store/backend.ts';
import { bagIsRunning } from '../../store/conditions.ts';
import { bags } from '../../store/schema/schema.ts';
import { presentCapacity } from '../hosts/census.ts';

export async function takeReadings(backend: Backend): Promise<Registry> {
  const { db, parking, rules, log } = backend;
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name: `tabgrid_${name}`, help, labelNames, registers: [registry] });

  gauge('held_polls', 'Syncs that this process is holding.').set(parking.size);
  gauge('heartbeat_seconds', 'How often hosts are asked to call.').set(rules.heartbeatMs / 1000);
  const databaseUp = gauge('database_up', 'Whether the database answered this scrape.');
  try {
    const present = await presentCapacity(backend);
    const { total, blocked, running, done, failed } = bags;
    const active = await db
      .select({ total, blocked, running, done, failed })
      .from(bags)
      .where(bagIsRunning);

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
