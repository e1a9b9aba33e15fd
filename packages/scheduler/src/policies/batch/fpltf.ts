// Fastest Processor to Largest Task First (named in the desktop grid survey): the largest task goes
// to the core that ends it first. It is static: a host's speed is its benchmark, whatever its
// results show.
import { fpltf as planner } from '../../planners/fpltf.ts';
import type { Policy } from '../../policy.ts';
import { planned } from '../planned.ts';
import { onBenchmarks } from '../planning.ts';

export const fpltf: Policy = planned({
  name: 'fpltf',
  summary: 'Largest task to the host that ends it first, by benchmark: for dedicated machines.',
  rank: (cost) => -cost,
  planner: (problem, hosts) => planner(onBenchmarks(problem, hosts)),
});
