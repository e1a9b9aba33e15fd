import type { BagSource, BagStatus } from '@tabgrid/core';
import { type Chosen, held } from './chosen.ts';
import { type Draft, emptyDraft } from './draft.ts';
import { fieldsOf } from './setting-fields.ts';

/** The form of a bag like this one. */
export function cloneDraft({ id, project }: BagStatus, source: BagSource): Draft {
  const { app, reduce, files, rows, grid = [], settings } = source;
  const hold = (some: BagSource['files'] = []): Chosen[] => some.map((file) => held(id, file));
  const [own, ofReduce] = [hold(app.source), hold(reduce?.source)];
  return {
    ...emptyDraft,
    ...fieldsOf({ ...settings, memoryMib: settings.memoryMib || undefined }),
    deadline: settings.deadline === undefined ? '' : `${Math.round(Number(settings.deadline))}s`,
    project,
    app: own.slice(0, 1),
    modules: own.slice(1),
    reduce: ofReduce.slice(0, 1),
    reduceModules: ofReduce.slice(1),
    files: hold(files),
    source: 'kept',
    grid: grid.join('\n'),
    like: { bagId: id, rows, seed: String(settings.seed), app, reduce },
  };
}
