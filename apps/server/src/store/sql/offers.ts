import type { Query } from 'drizzle-orm';
import { statement } from '../../platform/database/driver.ts';
import { forRows } from '../../platform/database/given.ts';
import { type LoadedTask, taskReader } from '../loaded-task.ts';

/** Puts a bag's untried tasks on offer, from index `from` to just before `to`. */
export const addOffers = (bagId: number, from: number, to: number): Query =>
  statement(
    `insert into offers (bag_id, rank, turn, index)
    select bag_id, rank, turn, index from tasks
    where bag_id = $1::int and index >= $2::int and index < $3::int and state = 'waiting'`,
    bagId,
    from,
    to,
  );

/** Two syncs never wait for each other here. Each skips the offers that the other has locked. */
export const lockOffers = (bagId: number, limit: number): Query =>
  statement(
    `select ${taskReader.fields}
    from (
      select index as offered from offers where bag_id = $1::int
      order by rank, turn, index limit $2::int for update skip locked
    ) as head
    join tasks on tasks.bag_id = $1::int and tasks.index = head.offered`,
    bagId,
    limit,
  );

export const removeOffers = forRows<Pick<LoadedTask, 'bagId' | 'rank' | 'turn' | 'index'>>(
  (given) => `
  delete from offers using ${given('index int, bag_id int, rank float8, turn int')}
  where offers.bag_id = given.bag_id and offers.rank = given.rank
    and offers.turn = given.turn and offers.index = given.index`,
);
