// Dynamic FPLTF (the desktop grid survey): FPLTF with measured load. A browser cannot read its
// machine's load, so that is how much longer than its benchmark implies a host's last results took.
import { dynamicFpltf as planner } from '../../planners/dynamic-fpltf.ts';
import type { Policy } from '../../policy.ts';
import { planned } from '../planned.ts';
import { onBenchmarks } from '../planning.ts';

export const dynamicFpltf: Policy = planned({
  name: 'dynamic-fpltf',
  summary: 'As fpltf, on measured speeds: for steady hosts whose owners also use them.',
  rank: (cost) => -cost,
  planner: (problem, hosts) => planner(onBenchmarks(problem, hosts)),
});
