import { type BagSource, isAsset } from '@tabgrid/core';
import { reduceIndexOf } from '../../store/apps.ts';
import type { Backend } from '../../store/backend.ts';
import { settingsOfClone } from '../bags/clone.ts';
import { findBag } from '../bags/find.ts';
import { appsOf } from '../bags/kept-apps.ts';

export async function bagSource({ db }: Backend, bagId: number): Promise<BagSource> {
  const bag = await findBag(db, bagId);
  const { app, reduce, all } = await appsOf(db, bag);
  return {
    app,
    reduce,
    earlier: all.slice(0, -1),
    files: bag.files.filter(({ name }) => !isAsset(name)),
    rows: reduceIndexOf(bag) ?? bag.total,
    grid: bag.origin.grid,
    settings: settingsOfClone(bag),
  };
}
