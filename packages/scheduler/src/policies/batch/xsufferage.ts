// XSufferage (the desktop grid survey): the task that would lose most without its best site goes
// first, and a task's time includes fetching the files that the host lacks. A site is a network. The
// original's sites share their storage; here each host has its own.
import { cacheKey, type Host, type Task } from '@tabgrid/core';
import { xsufferage as planner } from '../../planners/xsufferage.ts';
import type { Policy } from '../../policy.ts';
import { fetchMs, keysHeldBy } from '../holdings.ts';
import { planned } from '../planned.ts';

export const xsufferage: Policy = planned({
  name: 'xsufferage',
  summary: 'Sufferage by network, counting the files that a host lacks: for labs and large data.',
  rank: (cost) => -cost,
  planner({ expected: computing, ready }, hosts, { bag }, tasks) {
    const expected = computing.map((times) => [...times]);
    const planned = new Map<Host, ReadonlySet<string>>();
    const charge = (core: number): void => {
      const host = hosts[core] as Host;
      for (const [row, times] of expected.entries()) {
        const { files } = tasks[row] as Task;
        times[core] = (computing[row]?.[core] ?? 0) + fetchMs(files, host, planned.get(host));
      }
    };
    // Once a host is planned to fetch a file, its later tasks need not fetch that file again.
    const onAssign = (row: number, core: number): void => {
      const host = hosts[core] as Host;
      const keys = tasks[row]?.files?.map(({ hash }) => cacheKey(hash)) ?? [];
      planned.set(host, new Set([...(planned.get(host) ?? keysHeldBy(host)), ...keys]));
      for (const [other, its] of hosts.entries()) if (its === host) charge(other);
    };
    if (bag.hasTaskFiles) for (const core of hosts.keys()) charge(core);

    const networks = hosts.map((host) => host.network);
    const problem = {
      expected,
      ready: hosts.map((host, core) => (ready[core] ?? 0) + fetchMs(bag.files, host)),
      sites: networks.map((network) => networks.indexOf(network)),
    };
    return planner(problem, bag.hasTaskFiles ? onAssign : undefined);
  },
});
