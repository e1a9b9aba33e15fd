import { isDeepStrictEqual } from 'node:util';
import {
  type BagSettings,
  type CloneBag,
  fromColumns,
  fromRequest,
  isAsset,
  isVerified,
  Label,
  NewBag,
  parseVerify,
  Refusal,
  SETTING_NAMES,
  settingNamed,
  toRequest,
} from '@tabgrid/core';
import type { TaskInput } from '@tabgrid/ingest';
import { checkerOfArgs } from '@tabgrid/runtimes';
import { and, between, eq, sql } from 'drizzle-orm';
import { reduceIndexOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { tasksOf } from '../../store/conditions.ts';
import { projects, tasks } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import type { Commit } from '../idempotency/once.ts';
import type { Reducer } from '../workflows/reducer.ts';
import { findBag } from './find.ts';
import type { StoredApp } from './store-app.ts';
import { type Submitted, submitBag } from './submit.ts';

const PAGE_ROWS = 5_000;
const PAGE_BYTES = 8 * 1024 * 1024;
const SUFFIX = ' (copy)';

function deleted({ id }: BagRow): Refusal {
  return new Refusal(`Bag ${id} was deleted while it was being cloned.`, 'conflict');
}

/** The rows that the bag had when it was read, without its reduce. */
async function* rowsOfBag({ db }: Backend, bag: BagRow): AsyncGenerator<TaskInput[]> {
  const end = reduceIndexOf(bag) ?? bag.total;
  const size = sql`octet_length(${tasks.input})`;
  for (let from = 0; from < end; ) {
    const head = db
      .select({
        index: tasks.index,
        json: tasks.input,
        cost: tasks.cost,
        files: tasks.files,
        bytesBefore: sql`sum(${size}) over (order by ${tasks.index}) - ${size}`.as('bytes_before'),
      })
      .from(tasks)
      .where(and(tasksOf(bag.id), between(tasks.index, from, Math.min(end, from + PAGE_ROWS) - 1)))
      .as('head');
    const { index, json, cost, files } = head;
    const page = await db
      .select({ index, json, cost, files })
      .from(head)
      .where(sql`${head.bytesBefore} < ${PAGE_BYTES}`)
      .orderBy(index);
    // Tasks are deleted from the first one up.
    if (page[0]?.index !== from) throw deleted(bag);
    yield page;
    from += page.length;
  }
}

function builtAppOf({ appHash, sourceMapHash, comparatorHash, files, recipe }: BagRow): StoredApp {
  const assets = files.filter(({ name }) => isAsset(name));
  return { appHash, sourceMapHash, comparatorHash, assets, checkInput: checkerOfArgs(recipe) };
}

async function reducerOf({ db }: Backend, bag: BagRow): Promise<Reducer | undefined> {
  if (!bag.reducer) return undefined;
  const [task] = await db
    .select({ files: tasks.files })
    .from(tasks)
    .where(and(tasksOf(bag.id), eq(tasks.index, bag.total - 1)));
  if (!task?.files) throw deleted(bag);
  return { app: bag.reducer, files: [...task.files] };
}

/** Refuses to change a setting that is built into the app or the rows, unless those are given too. */
function checkTies(original: BagSettings, changed: BagSettings, changes: CloneBag): void {
  for (const name of SETTING_NAMES) {
    const { tiedTo } = settingNamed(name);
    if ((tiedTo !== 'app' && tiedTo !== 'inputs') || changes[tiedTo]) continue;
    if (name in changed && !isDeepStrictEqual(changed[name], original[name]))
      throw new Refusal(
        `A clone can change ${name} only with its ${tiedTo}. Give the ${tiedTo} too.`,
      );
  }
}

function settingsOfClone(bag: BagRow, changes: CloneBag): BagSettings {
  const original = fromColumns(bag);
  const changed = fromRequest(changes);
  checkTies(original, changed, changes);
  return {
    ...original,
    name: Label.safeParse(bag.name + SUFFIX).data ?? bag.name,
    // A class chooses the policy.
    policy: changed.serviceClass ? undefined : bag.policy,
    // Other rows with the same seed would draw the same numbers again.
    seed: changes.inputs ? undefined : bag.seed,
    deadline: bag.deadlineAt === null ? undefined : (bag.deadlineAt - bag.createdAt) / 1000,
    ...changed,
  };
}

/** Makes a new bag in the same project, with none of the original's results. */
export async function cloneBag(
  backend: Backend,
  bagId: number,
  changes: CloneBag,
  commit?: Commit<Submitted>,
): Promise<Submitted> {
  const bag = await findBag(backend.db, bagId);
  if (changes.modules?.length && !changes.app)
    throw new Refusal('Modules were given, but no app that imports them. Give the app too.');
  if (changes.columnFiles?.length && !changes.inputs)
    throw new Refusal(
      'Files were given for the tasks, but no rows that name them. Give the inputs too.',
    );
  const [project] = await backend.db.select().from(projects).where(eq(projects.id, bag.projectId));
  const request = NewBag.parse({
    app: { name: bag.name, hash: bag.appHash },
    inputs: { rows: [] },
    files: bag.files.filter(({ name }) => !isAsset(name)),
    ...changes,
    ...toRequest(settingsOfClone(bag, changes)),
    project: project?.slug,
  });
  const comparesAlike =
    !changes.app &&
    isVerified({ verify: parseVerify(request.verify) }) &&
    request.tolerance === bag.tolerance &&
    request.ignore.join() === bag.ignore.join();
  const kept = {
    conflict: bag.unrepeatable && comparesAlike ? bag.conflict : undefined,
    app: changes.app ? undefined : builtAppOf(bag),
    clock: !changes.inputs && request.seed === bag.seed ? bag.clock : undefined,
    rules: bag.recipe,
    reducer: await reducerOf(backend, bag),
    inputs: changes.inputs ? undefined : { stored: () => rowsOfBag(backend, bag) },
  };
  return submitBag(backend, request, kept, commit);
}
