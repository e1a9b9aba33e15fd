import { localFile } from '@tabgrid/client/submit';
import { type RuleChoice, scorePredictor } from '@tabgrid/scheduler';
import { readSwfLog } from '../planning/swf-log.ts';
import { print, writeData } from '../terminal.ts';

export async function predict(flags: {
  swf: string;
  rule: RuleChoice;
  json?: boolean;
}): Promise<void> {
  const { rule } = flags;
  const { jobs, skipped } = await readSwfLog(await localFile(flags.swf, 'The log'));
  const score = scorePredictor(jobs, rule);
  if (flags.json) {
    return writeData(`${JSON.stringify({ ...score, rule, jobs: jobs.length, skipped })}\n`);
  }

  const errors = {
    'the predictor': score.meanAbsoluteError,
    'mean of the most similar jobs': score.baselines.meanOfMostSpecific,
    "mean of the user's jobs": score.baselines.meanPerUser,
    'mean of all jobs': score.baselines.meanOfAll,
  };
  print(`Jobs: ${jobs.length}. Lines skipped, as partial or untimed: ${skipped}.`);
  print('Mean absolute error of the runtime:');
  for (const [method, seconds] of Object.entries(errors)) {
    print(`  ${method.padEnd(30)}${seconds.toFixed(1).padStart(10)} s`);
  }
}
