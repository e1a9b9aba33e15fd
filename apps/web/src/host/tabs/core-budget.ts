import { MAX_CORES } from '@tabgrid/core';
import type { Settings } from '../storage/database.ts';

export function maxCores(): number {
  return Math.min(navigator.hardwareConcurrency, MAX_CORES);
}

/** The volunteer's choice, within what the device has; by default half of that. */
export function coresOf({ cores = maxCores() / 2 }: Settings): number {
  return Math.min(maxCores(), Math.max(1, Math.floor(cores) || 1));
}
