// The runtime predictor on the NASA Ames log, beside plain means.
import { existsSync } from 'node:fs';
import { readSwfLog } from '../apps/cli/src/planning/swf-log.ts';
import { scorePredictor } from '../packages/scheduler/src/index.ts';

const LOG = '../shared/data/swf/NASA-iPSC-1993-3.1-cln.swf';

export default async function (): Promise<string> {
  if (!existsSync(LOG)) return `Skipped: ${LOG} is absent.`;
  const { jobs } = await readSwfLog({ name: LOG, path: LOG });
  const { meanAbsoluteError, baselines } = scorePredictor(jobs, 'specific');
  const row = (method: string, seconds: number, reference: string): string => {
    const percent = (100 * seconds) / baselines.meanPerUser;
    return `| ${method} | ${seconds.toFixed(1)} | ${percent.toFixed(1)}% | ${reference} |`;
  };
  return [
    '| method | mean absolute error (s) | of the per-user mean | reference (s) |',
    '| --- | --- | --- | --- |',
    row('mean of all jobs', baselines.meanOfAll, '1054.9'),
    row('mean per user', baselines.meanPerUser, '910.1'),
    row('mean of the most similar jobs', baselines.meanOfMostSpecific, '722.8'),
    row(
      'predictor, best supported rule',
      scorePredictor(jobs, 'supported').meanAbsoluteError,
      'none',
    ),
    row('predictor, most specific rule', meanAbsoluteError, 'target: at most 682.5'),
  ].join('\n');
}
