import { isParent } from './values/read.ts';

/** JSON, with NaN and the infinities among its numbers. A whole number past 2^53 is a BigInt. */
export type Json = null | boolean | number | bigint | string | Json[] | { [key: string]: Json };

/** Whether arrays and objects nest more than `depth` levels. Never descends further than that. */
export function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (!isParent(value)) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(child, depth - 1));
}
