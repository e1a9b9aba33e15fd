import { CREDIT_HALF_LIFE_MS, type Owner } from '@tabgrid/core';
import { forRows } from '../../platform/database/given.ts';

/** Postgres refuses a power that underflows, so the fading stops at 200 half-lives. */
const fading = (ageMs: string): string =>
  `power(0.5::float8, least(200, greatest(0, ${ageMs}) / ${CREDIT_HALF_LIFE_MS}))`;

/** Each given number is added. `recent_credit` is what was earned, as it stands at `recent_at`. */
export const addToOwners = forRows<Partial<Owner>>(
  (given) => `
  update owners set
    passes = owners.passes + given.passes,
    checks_owed = greatest(0, owners.checks_owed + given.checks_owed),
    tied = owners.tied or given.tied,
    unchecked = owners.unchecked + given.unchecked,
    credit = owners.credit + given.credit,
    accepted_ms = owners.accepted_ms + given.accepted_ms,
    recent_credit = owners.recent_credit * ${fading('given.recent_at - owners.recent_at')}
      + given.recent_credit * ${fading('owners.recent_at - given.recent_at')},
    recent_at = greatest(owners.recent_at, given.recent_at)
  from ${given(`id int, passes float8, checks_owed int, tied bool, unchecked float8, credit float8,
    accepted_ms float8, recent_credit float8, recent_at float8`)}
  where owners.id = given.id`,
);
