// XSufferage (the desktop grid survey): the task that would lose most without its best site goes
// first. A site is a network. Transfers are not timed, so a host that lacks the bag's files is
// charged a nominal heartbeat for them.
import { xsufferage as planner } from '../planners/xsufferage.ts';
import type { Policy } from '../policy.ts';
import { holdsFiles } from './outlook.ts';
import { planned } from './planned.ts';

export const xsufferage: Policy = planned({
  name: 'xsufferage',
  summary:
    "Sufferage by network, favouring hosts with the bag's files: for labs and multi-core hosts.",
  rank: (cost) => -cost,
  planner({ expected, ready }, hosts, at) {
    const fetchMs = hosts.map((host) => (holdsFiles(host, at) ? 0 : at.ledger.rules.heartbeatMs));
    const networks = hosts.map((host) => host.network);
    return planner({
      expected,
      ready: ready.map((readyMs, core) => readyMs + (fetchMs[core] ?? 0)),
      sites: networks.map((network) => networks.indexOf(network)),
    });
  },
});
