import { Counter, Histogram, Registry } from 'prom-client';

const buckets = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 40];

/** What this process has done. */
export class Metrics {
  readonly registry: Registry = new Registry();

  readonly requests: Histogram<'method' | 'route' | 'status'> = new Histogram({
    name: 'tabgrid_request_seconds',
    help: 'The time until a reply begins. A held sync counts its wait.',
    labelNames: ['method', 'route', 'status'],
    buckets,
    registers: [this.registry],
  });

  readonly lockWaits: Histogram = new Histogram({
    name: 'tabgrid_step_wait_seconds',
    help: 'The time that a transaction waited for the lock on the ledger.',
    buckets,
    registers: [this.registry],
  });

  readonly transactions: Histogram = new Histogram({
    name: 'tabgrid_step_seconds',
    help: 'The time from the start of a transaction on the ledger to its commit.',
    buckets,
    registers: [this.registry],
  });

  readonly reruns: Counter = new Counter({
    name: 'tabgrid_reruns_total',
    help: 'Transactions that began beside others, and had to run again alone.',
    registers: [this.registry],
  });

  readonly bagFaults: Counter = new Counter({
    name: 'tabgrid_bag_faults_total',
    help: 'Times that a bag made a sync throw, and was set aside.',
    registers: [this.registry],
  });

  readonly leases: Counter = new Counter({
    name: 'tabgrid_leases_total',
    help: 'Leases sent to hosts.',
    registers: [this.registry],
  });

  readonly reports: Counter = new Counter({
    name: 'tabgrid_reports_total',
    help: "Hosts' reports acknowledged.",
    registers: [this.registry],
  });

  readonly wakeups: Counter<'direction'> = new Counter({
    name: 'tabgrid_wakeups_total',
    help: 'Messages sent to and heard from the other processes.',
    labelNames: ['direction'],
    registers: [this.registry],
  });
}
