import { type BagBrief, isAsset, type Lease, OWN_APP } from '@tabgrid/core';

export interface Assignment {
  lease: Lease;
  bag: BagBrief;
}

/** From here on, a task's own files are like the bag's, and its own app replaces the bag's. */
export function merged({ lease: { files = [], ...lease }, bag }: Assignment): Assignment {
  const app = files.find(({ name }) => name === OWN_APP);
  const shared = app ? bag.files.filter(({ name }) => !isAsset(name)) : bag.files;
  const hash = (app ?? bag.app).hash;
  return { lease, bag: { ...bag, app: { ...bag.app, hash }, files: [...shared, ...files] } };
}
