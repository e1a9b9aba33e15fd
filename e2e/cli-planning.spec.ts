import { Command } from './testing/command.ts';
import { writeFiles } from './testing/files.ts';
import { expect, test } from './testing/fixtures.ts';

const run = (cwd, line) => new Command(line.split(' '), { cwd }).finished;

test('plan prints the schedule of the planner that is named', async ({ folder }) => {
  writeFiles(folder, { 'times.csv': '3,3\n3,3\n2,2\n2,2\n2,2\n' });
  const greedy = await run(folder, 'plan --etc times.csv --policy mct --json');
  expect(JSON.parse(greedy.stdout)).toMatchObject({ makespan: 7, lowerBound: 6 });
  const refined = await run(folder, 'plan --etc times.csv --policy refine');
  expect(refined.stdout).toMatch(/^makespan +6$/m);
  expect(await run(folder, 'plan --etc times.csv --policy wqr')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Choose one of refine,'),
  });
});

test('plan reads a workflow, and refuses speeds that are not numbers', async ({ folder }) => {
  const tasks = [{ id: 'a', children: ['b', 'c'] }, { id: 'b' }, { id: 'c' }];
  const runs = tasks.map(({ id }) => ({ id, runtimeInSeconds: 6 }));
  const workflow = { specification: { tasks }, execution: { tasks: runs } };
  writeFiles(folder, { 'w.json': JSON.stringify({ workflow }) });
  const [planned, refused] = await Promise.all([
    run(folder, 'plan --workflow w.json --speeds 2,3 --bandwidth 1e6 --json'),
    run(folder, 'plan --workflow w.json --speeds 2,,3'),
  ]);
  expect(JSON.parse(planned.stdout)).toMatchObject({ policy: 'heft', makespan: 2 + 3 });
  expect(refused.stderr).toContain('Expected numbers above 0');
});

test('predict scores a log', async ({ folder }) => {
  const job = (at, seconds) => `1 ${at} 0 ${seconds} 1 -1 -1 -1 -1 -1 1 1 1 1 -1 -1 -1 -1\n`;
  writeFiles(folder, { 'jobs.swf': job(0, 10) + job(100, 14) });
  const { stdout } = await run(folder, 'predict --swf jobs.swf --json');
  // The first job is predicted to take 0, and the second as long as the first.
  expect(JSON.parse(stdout)).toMatchObject({ meanAbsoluteError: (10 + 4) / 2, jobs: 2 });
});
