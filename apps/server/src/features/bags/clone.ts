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
import { checkerOfArgs } from '@tabgrid/runtimes';
import { eq } from 'drizzle-orm';
import type { Backend } from '../../store/backend.ts';
import { projects } from '../../store/schema/schema.ts';
import type { BagRow } from '../../store/working-set.ts';
import type { Commit } from '../idempotency/once.ts';
import { findBag } from './find.ts';
import { appsOf } from './kept-apps.ts';
import { rowsOfBag } from './stored-rows.ts';
import { type Submitted, submitBag } from './submit.ts';

const SUFFIX = ' (copy)';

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

export function settingsOfClone(bag: BagRow, changes: CloneBag = {}): BagSettings {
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
  const { app, reduce } = await appsOf(backend.db, bag);
  const kept = {
    conflict: bag.unrepeatable && comparesAlike ? bag.conflict : undefined,
    app: changes.app ? undefined : { ...app, checkInput: checkerOfArgs(bag.recipe) },
    clock: !changes.inputs && request.seed === bag.seed ? bag.clock : undefined,
    rules: bag.recipe,
    origin: changes.inputs ? undefined : { grid: bag.origin.grid },
    reducer: reduce,
    inputs: changes.inputs ? undefined : { stored: () => rowsOfBag(backend, bag) },
  };
  return submitBag(backend, request, kept, commit);
}
