// Pools and budgets. Amounts are in one currency, which the administrator chooses and nothing names.
import { z } from 'zod';

/** The largest budget, counted in nanos, is still a safe integer. */
export const Budget = z.number().min(0).max(1_000_000);
/** The price of one core for one hour. The lowest price above 0 comes to a nano every 36 ms. */
export const Price = z
  .number()
  .min(0)
  .max(100_000)
  .refine((price) => price === 0 || price >= 0.0001, 'expected 0, or at least 0.0001');

export const PoolName = z
  .string()
  .regex(
    /^[a-z0-9][a-z0-9_-]{0,39}$/,
    'expected up to 40 lower-case letters, digits, - and _, such as lab-2',
  );

export const PoolSettings = z.strictObject({ price: Price });
export const NewPool = PoolSettings.extend({ name: PoolName });
export const PoolChoice = z.strictObject({ pool: PoolName });
export const BudgetChange = z.strictObject({ budget: Budget.nullable() });

export const PoolStatus = z.object({
  name: z.string(),
  price: z.number(),
  /** The pool's hosts and cores that are present now. */
  hosts: z.int(),
  cores: z.int(),
});
export type PoolStatus = z.infer<typeof PoolStatus>;

export const Spending = z.object({
  /** Null is no limit. `spent` and `reserved` together never pass it. */
  budget: z.number().nullable(),
  spent: z.number(),
  /** Set aside for the attempts that paid hosts hold now. */
  reserved: z.number(),
});
export type Spending = z.infer<typeof Spending>;
