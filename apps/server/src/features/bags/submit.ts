import {
  type ColumnRules,
  checkPaths,
  clockFrom,
  fromRequest,
  isAsset,
  type KeptApp,
  type NewBag,
  newBag,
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
import { reduceRequest } from '../workflows/reducer.ts';
import { reserveSeconds } from './clocks.ts';
import { findBag } from './find.ts';
import { inHiddenBag, updateHiddenBag } from './hidden.ts';
import { hashesOf, keepApp } from './kept-apps.ts';
import { loadTasks, offerTasks, withSource } from './load-tasks.ts';
import { freshSeed } from './seed.ts';
import { type StoredApp, storeApp } from './store-app.ts';
import { TaskFiles } from './task-files.ts';

/** What a clone takes from its original as it is, in place of what the request names. */
export interface Inherited {
  app?: StoredApp;
  reducer?: KeptApp;
  origin?: BagRow['origin'];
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

/** Refuses settings that are at fault whatever the app and the rows are. */
export function checkSettings(
  bag: NewBag,
  nowMs: number,
  hasReduce: boolean,
): Pick<BagRow, 'policy' | 'verify' | 'deadlineAt'> {
  const policy = policyNamed(policyFor(bag)).name;
  const verify = parseVerify(bag.verify);
  checkPaths(bag);
  if (bag.until !== undefined && hasReduce)
    throw new Refusal(
      'A reduce needs every row, and --until stops at a hit. Give only one of them.',
    );
  return {
    policy,
    verify,
    deadlineAt: bag.deadline === undefined ? null : deadlineAtOf(bag.deadline, nowMs),
  };
}

/** A grid is kept for the form of a clone. Every sync reads the bag's row, so a long one is not. */
const KEPT_GRID_CHARS = 2_000;

/** Another bag's rows bring their rules. With that bag's seed they bring its clock, and so repeat it. */
async function fromInputs({ db }: Backend, { inputs, seed }: NewBag): Promise<Inherited> {
  if ('grid' in inputs && inputs.grid.join().length <= KEPT_GRID_CHARS)
    return { origin: { grid: inputs.grid } };
  if (!('bag' in inputs)) return {};
  const other = await findBag(db, inputs.bag);
  const clock = other.seed === seed ? other.clock : undefined;
  return { rules: other.recipe, clock, origin: { grid: other.origin.grid } };
}

/** The bag appears whole or not at all. */
export async function submitBag(
  backend: Backend,
  bag: NewBag,
  inherited: Inherited = {},
  commit?: Commit<Submitted>,
): Promise<Submitted> {
  // Not after the build, or a clone would be given that much less time than its original.
  const createdAt = backend.now();
  const checked = checkSettings(bag, createdAt, Boolean(inherited.reducer ?? bag.reduce));
  const offered = await fromInputs(backend, bag);
  const kept = { ...offered, ...inherited, origin: inherited.origin ?? offered.origin };
  const given = bag.clock === undefined ? kept.clock : clockFrom(Date.parse(bag.clock));
  const project = await findProject(backend, bag.project);
  const { shared, taskFiles } = await dataOf(backend, bag);
  const app = kept.app ?? (await storeApp(backend, bag));
  const { checkInput, notes = [] } = app;
  const reducer =
    kept.reducer ?? (bag.reduce && (await storeApp(backend, reduceRequest(bag, bag.reduce))));
  const files = [...shared, ...app.assets];
  const settings = {
    ...toColumns(fromRequest(bag)),
    name: bag.name ?? bag.app.name,
    projectId: project.id,
    ...checked,
    seed: bag.seed ?? freshSeed(),
  };

  const inputs = { ...(kept.inputs ?? bag.inputs), usual: kept.rules };
  const values = {
    ...newBag({ ...settings, id: 0, total: 0, totalCost: 0 }),
    ...settings,
    ...hashesOf(app),
    origin: kept.origin,
    recipe: { ...settings.recipe, ...columnRulesOf(inputs) },
    reducer: reducer && hashesOf(reducer),
    files,
    hasTaskFiles: bag.fileColumns.length > 0,
    ...(kept.conflict && { conflict: kept.conflict, unrepeatable: 'halted' as const }),
    createdAt,
  };
  return inHiddenBag(backend, values, async (row) => {
    await keepApp(backend.db, row.id, 'app', app);
    if (reducer) await keepApp(backend.db, row.id, 'reduce', reducer);
    const expected = kept.origin?.expected ? [kept.origin.expected] : [];
    await useFiles(
      backend.db,
      row.id,
      [...shared, ...expected].map(({ hash }) => hash),
    );
    const {
      reading: ofInputs,
      columns,
      ...loaded
    } = await withSource(backend, inputs, (source) =>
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
