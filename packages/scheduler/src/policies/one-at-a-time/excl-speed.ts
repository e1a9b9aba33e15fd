// Resource exclusion by clock rate (the desktop grid survey). The threshold is ours: half the median
// benchmark of the hosts present. A host below it still gets a task that no other can take soon.
import { openingFor } from '@tabgrid/core';
import { median } from 'd3-array';
import type { Policy } from '../../policy.ts';
import { patienceMs, readyMs } from '../outlook.ts';

const THRESHOLD = 0.5;

export const exclSpeed: Policy = {
  name: 'excl-speed',
  summary:
    'As wq, without hosts under half the median speed: for a crowd with a few very slow hosts.',

  pick(offers, host, at) {
    const { ledger, crowd } = at;
    const least = THRESHOLD * (median(crowd, (each) => each.benchmark) ?? 0);
    if (host.benchmark >= least) return offers;
    const limitMs = patienceMs(at);
    const others = crowd.filter((each) => each.benchmark >= least && readyMs(each, at) <= limitMs);
    return [...offers].filter(
      (task) => !others.some((other) => openingFor(ledger, task, other, crowd)),
    );
  },
};
