import { assetName, type FileRef, type NewBag, Refusal, type SizedFile } from '@tabgrid/core';
import type { BuiltApp, SourceFile } from '@tabgrid/runtimes';
import { sum } from 'd3-array';
import type { Backend } from '../../store/backend.ts';
import { buildSource } from './build-app.ts';

export interface StoredApp extends Pick<BuiltApp, 'checkInput' | 'notes'> {
  appHash: string;
  sourceMapHash: string | null;
  comparatorHash: string | null;
  assets: SizedFile[];
}

export async function buildApp(
  { files, limits, packageSources }: Backend,
  bag: NewBag,
): Promise<BuiltApp> {
  const checkSize = (sizeBytes: number): void => {
    if (sizeBytes > limits.appBytes)
      throw Refusal.overLimit(bag.app.name, 'appBytes', limits.appBytes);
  };
  checkSize(sum(await files.require([bag.app, ...bag.modules]), (file) => file.sizeBytes));

  const sourceOf = ({ name, hash }: FileRef): SourceFile => ({
    name,
    read: () => files.readBytes(hash),
  });
  const built = await buildSource({
    ...bag,
    app: sourceOf(bag.app),
    modules: bag.modules.map(sourceOf),
    files: bag.files.map(sourceOf),
    limits,
    packageSources,
  });
  checkSize(Buffer.byteLength(built.code));
  return built;
}

export async function storeApp(backend: Backend, bag: NewBag): Promise<StoredApp> {
  const { files } = backend;
  const built = await buildApp(backend, bag);
  const assets: SizedFile[] = [];
  for (const { name, read } of built.assets ?? []) {
    assets.push({ name: assetName(name), ...(await files.put([await read()])) });
  }
  const hashOf = async (text?: string): Promise<string | null> =>
    text ? (await files.putText(text)).hash : null;
  return {
    appHash: (await files.putText(built.code)).hash,
    sourceMapHash: await hashOf(built.sourceMap),
    comparatorHash: await hashOf(built.comparator),
    assets,
    checkInput: built.checkInput,
    notes: built.notes,
  };
}
