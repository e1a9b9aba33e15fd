import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { type FileRef, NewBag } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import { examplesDir } from '../../platform/paths.ts';
import type { Backend } from '../../store/backend.ts';
import { bagIsLoaded, bagIsRunning } from '../../store/conditions.ts';
import { lockSchema } from '../../store/schema/migrations.ts';
import { bags } from '../../store/schema/schema.ts';
import { actOn } from './act.ts';
import { submitBag } from './submit.ts';

const NAME = 'Demo: the primes below one billion';

/** Adds the demo bag unless the database has it. Processes that start together take turns. */
export function addDemoBag(backend: Backend, isAlone: boolean): Promise<void> {
  if (isAlone) return addUnlessPresent(backend);
  return backend.db.transaction((turn) => lockSchema(turn).then(() => addUnlessPresent(backend)));
}

/** It is not verified, so one visitor can finish it. */
async function addUnlessPresent(backend: Backend): Promise<void> {
  if ((await backend.db.$count(bags, and(bagIsLoaded, eq(bags.name, NAME)))) > 0) return;
  const upload = async (name: string): Promise<FileRef> => {
    const { hash } = await backend.files.put(createReadStream(join(examplesDir, 'primes', name)));
    return { name, hash };
  };
  const app = await upload('app.js');
  const inputs = { file: await upload('inputs.csv') };
  await submitBag(backend, NewBag.parse({ name: NAME, app, inputs, verify: 'none' }));
}

/** Pauses the demo bag, so that hosts turn to the scientist's own. */
export async function pauseDemoBag(backend: Backend): Promise<void> {
  const isDemo = and(bagIsRunning, eq(bags.name, NAME));
  for (const { id } of await backend.db.select({ id: bags.id }).from(bags).where(isDemo))
    await actOn(backend, id, 'pause');
}
