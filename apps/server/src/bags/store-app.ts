import { type NewBag, Refusal } from '@tabgrid/core';
import { sum } from 'd3-array';
import { compileApp } from '../apps/bundle.ts';
import { checkComparator } from '../comparator/comparator.ts';
import type { Grid } from '../grid.ts';

export interface StoredApp {
  appHash: string;
  sourceMapHash: string;
  comparatorHash: string | null;
}

export async function storeApp({ files, limits }: Grid, bag: NewBag): Promise<StoredApp> {
  const checkSize = (sizeBytes: number): void => {
    if (sizeBytes > limits.appBytes)
      throw Refusal.overLimit(bag.app.name, 'appBytes', limits.appBytes);
  };
  checkSize(sum(await Promise.all([bag.app, ...bag.modules].map((file) => files.sizeOf(file)))));

  const modules = await Promise.all(
    bag.modules.map(async ({ name, hash }) => ({ name, source: await files.readText(hash) })),
  );
  const app = { name: bag.app.name, source: await files.readText(bag.app.hash) };
  const { code, sourceMap, comparator } = await compileApp(app, modules);
  checkSize(Buffer.byteLength(code));
  if (comparator) await checkComparator(app.name, comparator);
  return {
    appHash: (await files.putText(code)).hash,
    sourceMapHash: (await files.putText(sourceMap)).hash,
    comparatorHash: comparator ? (await files.putText(comparator)).hash : null,
  };
}
