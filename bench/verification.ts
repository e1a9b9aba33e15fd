import { markdownTable } from 'markdown-table';
import { ABSENT, runSimulation, sharedScenario } from './simulation/command.ts';

const SEEDS = 2;
const TASKS = 10_000;
const REFEREE = { count: 1, referee: true };
const MODES = ['quorum:2', 'adaptive', 'boinc'];
/** What each case changes in the lying hosts, and in all of them. */
const CASES = [
  ['liars alone', {}, {}],
  ['colluders who always lie', { colludes: true, lies: 1 }, {}],
  ['colluders', { colludes: true }, {}],
  ['colluding turncoats', { colludes: true, turnsAfter: 100 }, {}],
  ['rare saboteurs', { turnsAfter: 100, lies: 0.01 }, {}],
  ['turncoats', { turnsAfter: 100 }, {}],
  ['one-time visitors', {}, { returns: false }],
] as const;

export default async function verification(): Promise<string> {
  const base = sharedScenario('returning-with-liars');
  if (!base) return ABSENT;
  const tasks = { ...base.tasks, count: TASKS };
  const rows = CASES.map(async ([name, liars, all]) => {
    const hosts = base.hosts.map((group) => ({ ...group, ...all, ...(group.lies ? liars : {}) }));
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
        `${((10_000 * run.wrongAccepted) / run.tasks).toFixed(2)} at ${run.attemptsPerTask.toFixed(2)}`,
    );
    return [name, ...cells];
  });
  const header = ['20% of owners are', '`quorum:2`', '`adaptive`', "BOINC's rule"];
  const table = markdownTable([header, ...(await Promise.all(rows))], { alignDelimiters: false });
  return `Wrong results in 10,000, at attempts per task:\n\n${table}`;
}
