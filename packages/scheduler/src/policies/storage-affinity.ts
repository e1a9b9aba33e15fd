// Storage Affinity (the desktop grid survey): a task goes where most of its input already is, and is
// copied as in WQR. All of a bag's tasks read the same app and files, so no task is nearer to a host
// than another: the affinity is the host's, and those that last ran this bag get scarce tasks first.
import type { Policy } from '../policy.ts';
import { holdsFiles } from './outlook.ts';
import { planByMerit } from './priority.ts';
import { wqr } from './wqr.ts';

export const storageAffinity: Policy = {
  ...wqr,
  name: 'storage-affinity',
  summary: "As wqr, preferring hosts that hold the bag's files: for large data files.",
  plan: (offers, _asking, at) => planByMerit(offers, at, (host) => Number(holdsFiles(host, at))),
};
