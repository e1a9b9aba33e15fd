import { type BagBrief, isAsset, type Lease, OWN_APP } from '@tabgrid/core';

export interface Assignment {
  lease: Lease;
  bag: BagBrief;
}

/** Adds a task's own files to its bag's, and puts the task's own app in place of the bag's. */
export function merged({ lease: { files = [], ...lease }, bag }: Assignment): Assignment {
  const app = files.find(({ name }) => name === OWN_APP);
  const shared = app ? bag.files.filter(({ name }) => !isAsset(name)) : bag.files;
  const hash = (app ?? bag.app).hash;
  return { lease, bag: { ...bag, app: { ...bag.app, hash }, files: [...shared, ...files] } };
}
