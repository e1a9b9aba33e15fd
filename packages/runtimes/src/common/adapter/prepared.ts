import { OUTDATED_PAGE } from '@tabgrid/core';

/** `value` is made by `prepareWorker`, which the worker of a page from version 1 never calls. */
export function prepared<T>(value: T | undefined): T {
  if (value !== undefined) return value;
  throw new Error(OUTDATED_PAGE);
}
