import { markdownTable } from 'markdown-table';
import { ABSENT, runSimulation, sharedScenario } from './simulation/command.ts';

const SEEDS = 3;
const MODES = ['adaptive', 'quorum:2', 'boinc'];
/** What each case changes in the lying hosts, and in all of them. */
const CASES = [
  ['liars alone', {}, {}],
  ['colluders', { colludes: true }, {}],
  ['turncoats', { turnsAfter: 100 }, {}],
  ['one-time visitors', {}, { returns: false }],
] as const;

export default async function verification(): Promise<string> {
  const base = sharedScenario('returning-with-liars');
  if (!base) return ABSENT;
  const rows = CASES.map(async ([name, liars, all]) => {
    const hosts = base.hosts.map((group) => ({ ...group, ...all, ...(group.lies ? liars : {}) }));
    const runs = await Promise.all(
      MODES.map((mode) => runSimulation({ ...base, hosts }, `--seeds ${SEEDS} --verify ${mode}`)),
    );
    const cells = runs.map(
      (run) =>
        `${((10_000 * run.wrongAccepted) / run.tasks).toFixed(2)} at ${run.attemptsPerTask.toFixed(2)}`,
    );
    return [name, ...cells];
  });
  const header = ['20% of owners are', '`adaptive`', '`quorum:2`', "BOINC's rule"];
  const table = markdownTable([header, ...(await Promise.all(rows))], { alignDelimiters: false });
  return `Wrong results in 10,000, at attempts per task:\n\n${table}`;
}
