import { forRows } from '../../platform/database/given.ts';
import type { history } from '../schema/schema.ts';

/** Of two changes in one millisecond, the first knows what held until then. */
export const addToHistory = forRows<typeof history.$inferSelect>(
  (given) => `
  insert into history (subject_id, subject, until, facts)
  select * from ${given('subject_id int, subject text, until float8, facts json')}
  on conflict do nothing`,
);
