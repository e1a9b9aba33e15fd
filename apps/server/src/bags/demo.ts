import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { type FileRef, NewBag } from '@tabgrid/core';
import { and, eq } from 'drizzle-orm';
import { lockSchema } from '../database/migrations.ts';
import { bags } from '../database/schema.ts';
import type { Grid } from '../grid.ts';
import { examplesDir } from '../paths.ts';
import { bagIsLoaded } from '../store/conditions.ts';
import { submitBag } from './submit.ts';

const NAME = 'Demo: the primes below one billion';

/** Adds the demo bag unless the database has it. Processes that start together take turns. */
export function addDemoBag(grid: Grid, isAlone: boolean): Promise<void> {
  if (isAlone) return addUnlessPresent(grid);
  return grid.db.transaction((turn) => lockSchema(turn).then(() => addUnlessPresent(grid)));
}

/** It is not verified, so one visitor can finish it. */
async function addUnlessPresent(grid: Grid): Promise<void> {
  if ((await grid.db.$count(bags, and(bagIsLoaded, eq(bags.name, NAME)))) > 0) return;
  const upload = async (name: string): Promise<FileRef> => {
    const { hash } = await grid.files.put(createReadStream(join(examplesDir, 'primes', name)));
    return { name, hash };
  };
  const app = await upload('app.js');
  const inputs = { file: await upload('inputs.csv') };
  await submitBag(grid, NewBag.parse({ name: NAME, app, inputs, verify: 'none' }));
}
