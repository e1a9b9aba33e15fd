import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  parseWfFormat,
  planWorkflow,
  refine,
  scorePredictor,
  workflowPlanners,
} from '@tabgrid/scheduler';
import { streamsOf } from '@tabgrid/simulator';
import { expect, test } from 'vitest';
import { needsPublicData, PUBLIC_DATA } from '../../../../scripts/skipped/public-data.ts';
import { readEtcMatrix } from './etc-matrix.ts';
import { planMatrix } from './plan-matrix.ts';
import { readSwfLog } from './swf-log.ts';

const file = (name) => ({ name, path: fileURLToPath(new URL(name, PUBLIC_DATA)) });
const matrices = ['c', 'i'].flatMap((kind) =>
  ['hihi', 'hilo', 'lohi', 'lolo'].map((spread) => `u_${kind}_${spread}.0`),
);

test.for(matrices)(
  'refine comes within 2% of the best known schedule of %s',
  needsPublicData,
  async (name) => {
    const row = readFileSync(file('SOURCES.md').path, 'utf8')
      .split('\n')
      .find((line) => line.startsWith(`| ${name} `));
    const bestKnown = Number(row.split('|').at(-2));
    // The clock ticks when it is read: about four million steps.
    let time = 0;
    const search = { budgetMs: 2400, now: () => time++, random: streamsOf(0)() };

    const report = planMatrix(await readEtcMatrix(file(`braun/${name}`)), (problem) =>
      refine(problem, search),
    );
    expect(report.assignment).toHaveLength(512);
    expect(report.makespan).toBeLessThan(1.02 * bestKnown);
    expect(report.lowerBound).toBeLessThan(bestKnown);
  },
);

test.for([
  ['montage-chameleon-2mass-015d-001', '107.758'],
  ['epigenomics-chameleon-hep-1seq-50k-001', '163.595'],
  ['1000genome-chameleon-4ch-100k-001', '1076.986'],
  ['blast-chameleon-small-001', '47.938'],
])('heft plans %s in %s s', needsPublicData, ([name, makespan]) => {
  const json = JSON.parse(readFileSync(file(`workflows/${name}.json`).path, 'utf8'));
  const platform = { speeds: [1, 1, 2, 4], bytesPerSecond: 12_500_000 };
  const report = planWorkflow(parseWfFormat(json, name), platform, workflowPlanners.get('heft'));
  expect(report.makespan.toFixed(3)).toBe(makespan);
});

test(
  'the predictor is 25% under the per-user mean on the NASA Ames log',
  needsPublicData,
  async () => {
    const { jobs } = await readSwfLog(file('swf/NASA-iPSC-1993-3.1-cln.swf'));
    const { meanAbsoluteError, baselines } = scorePredictor(jobs, 'specific');
    expect(jobs).toHaveLength(18_239);
    expect(Object.values(baselines).map((error) => error.toFixed(1))).toEqual([
      '1054.9',
      '910.1',
      '722.8',
    ]);
    expect(meanAbsoluteError).toBeLessThan(0.75 * 910.1);
  },
);

test('a report gives the makespan, the busy share and a bound', () => {
  const plan = [
    { task: 1, machine: 1, start: 0, end: 8 },
    { task: 0, machine: 0, start: 0, end: 2 },
  ];
  expect(
    planMatrix(
      [
        [2, 9],
        [4, 8],
      ],
      () => plan,
    ),
  ).toMatchObject({
    makespan: 8,
    utilization: 10 / 16,
    assignment: [
      { task: 0, host: 0 },
      { task: 1, host: 1 },
    ],
    // Half of the second task on each host would end at 4.
    lowerBound: expect.closeTo(4),
  });
});
