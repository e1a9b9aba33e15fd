import type { NewBag } from '@tabgrid/core';
import { InputSurvey } from '@tabgrid/ingest';
import type { Backend } from '../../store/backend.ts';
import { withSource } from '../bags/load-tasks.ts';
import { buildApp } from '../bags/store-app.ts';
import { checkSettings, dataOf } from '../bags/submit.ts';
import { checkCost } from '../bags/task-rows.ts';
import { Linker } from '../workflows/linker.ts';
import { reduceRequest } from '../workflows/reducer.ts';

/** Refuses what a submission would, and makes no bag. Returns sentences on how the app will run. */
export async function checkBag(
  backend: Backend,
  bag: NewBag,
  signal: AbortSignal,
): Promise<string[]> {
  checkSettings(bag, backend.now(), bag.reduce !== undefined);
  const { taskFiles } = await dataOf(backend, bag);
  const { checkInput, notes = [] } = await buildApp(backend, bag);
  if (bag.reduce) await buildApp(backend, reduceRequest(bag, bag.reduce));
  await withSource(backend, bag.inputs, async (source) => {
    const survey = new InputSurvey(source, backend.limits);
    const linker = new Linker(survey, backend.limits, bag.reduce !== undefined);
    let index = 0;
    for await (const batch of survey.batches()) {
      if (signal.aborted) return;
      for (const { value, cost, files } of batch) {
        checkCost(cost, index);
        checkInput?.(value, index);
        if (!files) taskFiles.of(value, index);
        index += 1;
      }
      linker.checkCount(index);
    }
    if (linker.isWorkflow) await linker.plan(1);
  });
  return [...notes];
}
