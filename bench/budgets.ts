import { markdownTable } from 'markdown-table';
import { parseScenario, simulate } from '../packages/simulator/src/index.ts';

const SEEDS = 3;
const POLICIES = [
  'wqr-psm',
  'nimrod-time',
  'nimrod-cost',
  'nimrod-none',
  'cost-model',
  'cost-model:5',
  'multi-criteria',
];
const BUDGETS = [15, 5];

const scenario = parseScenario({
  tasks: { count: 150, seconds: { uniform: [300, 900] } },
  pools: { lab: { price: 0.2 }, rented: { price: 2 } },
  hosts: [
    { count: 8, speed: 0.5, stay: { exponential: 1800 }, away: { exponential: 600 } },
    { count: 8, pool: 'lab' },
    { count: 8, pool: 'rented', speed: 2 },
  ],
  deadlineSeconds: 3 * 3600,
  heartbeatSeconds: 60,
});

export default async function budgets(): Promise<string> {
  const rows = POLICIES.map((policy) => [
    `\`${policy}\``,
    ...BUDGETS.map((budget) => {
      const { makespan, cost } = simulate(scenario, { policy, budget, seeds: SEEDS });
      return `${(makespan / 3600).toFixed(2)} h for ${cost.toFixed(2)}`;
    }),
  ]);
  return markdownTable([['policy', ...BUDGETS.map((budget) => `budget ${budget}`)], ...rows]);
}
