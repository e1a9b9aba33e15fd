import {
  type ColumnRules,
  clockFrom,
  fromRequest,
  isAsset,
  type NewBag,
  newBag,
  parsePath,
  parseVerify,
  Refusal,
  type SizedFile,
  toColumns,
} from '@tabgrid/core';
import { deadlineAtOf } from '@tabgrid/core/deadline-text';
import { columnRulesOf, type StoredInputs } from '@tabgrid/ingest';
import { policyFor, policyNamed } from '@tabgrid/scheduler';
import type { Backend } from '../../store/backend.ts';
import { useFiles } from '../../store/files/catalogue.ts';
import type { BagRow } from '../../store/working-set.ts';
import type { Commit } from '../idempotency/once.ts';
import { findProject } from '../projects/find.ts';
import { type Reducer, storeReducer } from '../workflows/reducer.ts';
import { reserveSeconds } from './clocks.ts';
import { inHiddenBag, updateHiddenBag } from './hidden.ts';
import { loadTasks, offerTasks, withSource } from './load-tasks.ts';
import { freshSeed } from './seed.ts';
import { type StoredApp, storeApp } from './store-app.ts';
import { TaskFiles } from './task-files.ts';

/** What a clone takes from its original as it is, in place of what the request names. */
export interface Inherited {
  app?: StoredApp;
  reducer?: Reducer;
  inputs?: StoredInputs;
  rules?: ColumnRules;
  clock?: BagRow['clock'];
  /** What showed that the app does not repeat itself. */
  conflict?: BagRow['conflict'];
}

function checkNames(bag: NewBag): void {
  const names = new Set<string>();
  for (const file of bag.files) {
    if (names.has(file.name))
      throw new Refusal(`Two data files are named ${file.name}. Rename one.`);
    if (isAsset(file.name))
      throw new Refusal(`The name ${file.name} is reserved. Rename the file.`);
    names.add(file.name);
  }
}

/** The data files that every task reads, and those that rows name. */
export async function dataOf(
  { files }: Backend,
  bag: NewBag,
): Promise<{ shared: SizedFile[]; taskFiles: TaskFiles }> {
  checkNames(bag);
  const shared = await files.require(bag.files);
  const named = await files.require(bag.columnFiles);
  return { shared, taskFiles: new TaskFiles(bag.fileColumns, named, shared) };
}

export interface Submitted {
  id: number;
  /** Sentences on how the app and the inputs were read. */
  reading: string[];
}

/** The bag appears whole or not at all. */
export async function submitBag(
  backend: Backend,
  bag: NewBag,
  kept: Inherited = {},
  commit?: Commit<Submitted>,
): Promise<Submitted> {
  const policy = policyNamed(policyFor(bag));
  const verify = parseVerify(bag.verify);
  bag.ignore.forEach(parsePath);
  const given = bag.clock === undefined ? kept.clock : clockFrom(Date.parse(bag.clock));
  // Not after the build, or a clone would be given that much less time than its original.
  const createdAt = backend.now();
  const deadlineAt = bag.deadline === undefined ? null : deadlineAtOf(bag.deadline, createdAt);
  const project = await findProject(backend, bag.project);
  const { shared, taskFiles } = await dataOf(backend, bag);
  const { assets, checkInput, notes = [], ...app } = kept.app ?? (await storeApp(backend, bag));
  const reducer = kept.reducer ?? (await storeReducer(backend, bag));
  const files = [...shared, ...assets];
  const settings = {
    ...toColumns(fromRequest(bag)),
    name: bag.name ?? bag.app.name,
    projectId: project.id,
    policy: policy.name,
    verify,
    deadlineAt,
    seed: bag.seed ?? freshSeed(),
  };

  const inputs = { ...(kept.inputs ?? bag.inputs), usual: kept.rules };
  const values = {
    ...newBag({ ...settings, id: 0, total: 0, totalCost: 0 }),
    ...settings,
    ...app,
    recipe: { ...settings.recipe, ...columnRulesOf(inputs) },
    reducer: reducer?.app,
    files,
    hasTaskFiles: bag.fileColumns.length > 0,
    ...(kept.conflict && { conflict: kept.conflict, unrepeatable: 'halted' as const }),
    createdAt,
  };
  return inHiddenBag(backend, values, async (row) => {
    const code = [app.appHash, app.sourceMapHash, app.comparatorHash].filter((h) => h !== null);
    await useFiles(backend.db, row.id, [...code, ...files.map(({ hash }) => hash)]);
    const { reading: ofInputs, ...loaded } = await withSource(backend, inputs, (source) =>
      loadTasks(backend, row, source, { checkInput, taskFiles, reducer }),
    );
    const reading = [...notes, ...ofInputs];
    await offerTasks(backend, row.id, loaded.total);
    await backend.db.transaction(async (tx) => {
      const wanted = Math.floor(createdAt / 1000);
      const clock = given ?? clockFrom(1000 * (await reserveSeconds(tx, wanted, loaded.total)));
      const clockRows = loaded.total;
      await updateHiddenBag(tx, row.id, {
        ...loaded,
        clock,
        clockRows,
        phase: 'ready',
        loadingAt: null,
      });
      await commit?.(tx, { id: row.id, reading });
    });
    backend.parking.wake({ hostIds: new Set(), offers: loaded.total });
    return { id: row.id, reading };
  });
}
