import type { Host } from '@tabgrid/core';
import { forRows } from '../../platform/database/given.ts';

/** For hosts whose rows the transaction has locked. A null `cache` leaves the stored one, which is large. */
export const saveHosts = forRows<Host>(
  (given) => `
  update hosts set
    cores = given.cores, abilities = given.abilities, pool = given.pool, price = given.price,
    network = given.network, trusted = given.trusted, trusted_in = given.trusted_in,
    lease_until = given.lease_until, leaving = given.leaving, seen_at = given.seen_at,
    held = given.held, free_at = given.free_at, max_held = given.max_held,
    cache = coalesce(given.cache, hosts.cache), errors_in_row = given.errors_in_row,
    backoff_until = given.backoff_until, give_backs = given.give_backs, benchmark = given.benchmark,
    slowness = given.slowness, results = given.results, failures = given.failures,
    delay_tasks = given.delay_tasks, failed_tasks = given.failed_tasks
  from ${given(`id int, cores int, abilities json, pool text, price float8, network text,
    trusted bool, trusted_in json, lease_until float8, leaving bool, seen_at float8, held int,
    free_at json, max_held int, cache json, errors_in_row int, backoff_until float8, give_backs int,
    benchmark float8, slowness float8, results float8, failures float8, delay_tasks float8,
    failed_tasks float8`)}
  where hosts.id = given.id`,
);
