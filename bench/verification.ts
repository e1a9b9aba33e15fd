import { markdownTable } from 'markdown-table';
import { headlineScenario, runSimulation } from './simulation/command.ts';

const SEEDS = 1;
const TASKS = 10_000;
const REFEREE = { count: 1, referee: true };
const MODES = ['quorum:2', 'adaptive', 'boinc'];
/** What each case changes in the lying hosts. */
const CASES = [
  ['colluders who always lie', { colludes: true, lies: 1 }],
  ['colluders who lie half the time', { colludes: true }],
  ['colluding saboteurs', { colludes: true, turnsAfter: 100, lies: 0.01 }],
  ['lone saboteurs', { turnsAfter: 100, lies: 0.01 }],
] as const;

export default async function verification(): Promise<string> {
  const base = headlineScenario('returning-with-liars');
  const tasks = { ...base.tasks, count: TASKS };
  const rows = CASES.map(async ([name, liars]) => {
    const hosts = base.hosts.map((group) => ({ ...group, ...(group.lies ? liars : {}) }));
    const runs = await Promise.all(
      MODES.map((mode) =>
        runSimulation(
          { ...base, tasks, hosts: mode === 'boinc' ? hosts : [...hosts, REFEREE] },
          `--seeds ${SEEDS} --verify ${mode}`,
        ),
      ),
    );
    const cells = runs.map(
      (run) =>
        `${((10_000 * run.wrongAccepted) / run.tasks).toFixed(2)} at ${(1 / (1 - run.wastedWork)).toFixed(2)}`,
    );
    return [name, ...cells];
  });
  const header = ['20% of owners are', '`quorum:2`', '`adaptive`', "BOINC's rule"];
  const table = markdownTable([header, ...(await Promise.all(rows))], { alignDelimiters: false });
  return `Wrong results in 10,000, at runs of work for each task:\n\n${table}`;
}
