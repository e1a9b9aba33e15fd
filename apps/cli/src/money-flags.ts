import { Budget, PoolName, Price } from '@tabgrid/core';
import { InvalidArgumentError } from 'commander';
import type { ZodNumber } from 'zod';

/** A comma is refused: 1,500 is one and a half to many readers. */
function money(setting: ZodNumber, range: string): (text: string) => number {
  return (text) => {
    if (/^\d*\.?\d+$/.test(text) && setting.safeParse(Number(text)).success) return Number(text);
    throw new InvalidArgumentError(
      `Expected ${range}, such as 2.50, with no comma or currency sign.`,
    );
  };
}

export const budget = money(Budget, `an amount from 0 to ${Budget.maxValue}`);
export const price = money(Price, `0 or a price from 0.0001 to ${Price.maxValue}`);

export function budgetOrNone(text: string): number | 'none' {
  return text.toLowerCase() === 'none' ? 'none' : budget(text);
}

export function poolName(text: string): string {
  const { data, error } = PoolName.safeParse(text.trim().toLowerCase());
  if (data) return data;
  throw new InvalidArgumentError(`It is not a pool's name: ${error?.issues[0]?.message}.`);
}
