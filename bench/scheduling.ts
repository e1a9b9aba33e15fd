import { least, sort } from 'd3-array';
import { markdownTable } from 'markdown-table';
import { policies } from '../packages/scheduler/src/index.ts';
import { headlineScenario, type Run, ratioOf, runSimulation } from './simulation/command.ts';

const TARGETS = {
  'short-tasks': 1.03,
  'long-tasks': 1.08,
  'brief-visits': 1.06,
  'failing-hosts': 1.02,
};
const SEEDS = 20;
/** Every other policy runs on one seed, and the best of them on all. */
const HEAT = { seeds: 1, finalists: 3 };
/** Runs with no hand-over are long, and `boinc-like` makes eight for each seed. */
const BASELINE_SEEDS = 2;

export default async function scheduling(): Promise<string> {
  const rows = [
    [
      'scenario',
      '`wqr-psm`',
      'target',
      'best other policy',
      '`wqr`',
      '`wqr --no-handover`',
      '`boinc-like`',
    ],
  ];
  for (const [name, target] of Object.entries(TARGETS)) {
    const scenario = headlineScenario(name);
    const run = (policy: string, seeds = SEEDS): Promise<Run> =>
      runSimulation(scenario, `--seeds ${seeds} --policy ${policy}`);
    const others = policies.filter((policy) => policy.name !== 'wqr-psm');
    const finals = Promise.all(others.map((policy) => run(policy.name, HEAT.seeds))).then((heats) =>
      Promise.all(
        sort(heats, (each) => each.makespan)
          .slice(0, HEAT.finalists)
          .map((each) => run(each.policy)),
      ),
    );
    const [boinc, ours, wqr, restarting, finalists] = await Promise.all([
      run('boinc-like', BASELINE_SEEDS),
      run('wqr-psm'),
      run('wqr'),
      run('wqr --no-handover', BASELINE_SEEDS),
      finals,
    ]);
    const best = least([wqr, ...finalists], (each) => each.makespan) ?? wqr;
    rows.push([
      name,
      `**${ratioOf(ours)}**`,
      String(target),
      `${ratioOf(best)} \`${best.policy}\``,
      ratioOf(wqr),
      ratioOf(restarting),
      ratioOf(boinc),
    ]);
    console.error(rows.at(-1)?.join('  '));
  }
  return markdownTable(rows, { alignDelimiters: false });
}
