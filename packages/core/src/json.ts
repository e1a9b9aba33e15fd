export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Whether arrays and objects nest more than `depth` levels. Never descends further than that. */
export function nestsDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeperThan(child, depth - 1));
}
