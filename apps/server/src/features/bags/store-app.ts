import {
  assetName,
  type FileRef,
  type KeptApp,
  type NewBag,
  type ProgramRefs,
  Refusal,
  type SizedFile,
} from '@tabgrid/core';
import { type AppSource, type BuiltApp, isCSource, type SourceFile } from '@tabgrid/runtimes';
import { sum } from 'd3-array';
import { VERSION } from '../../platform/version.ts';
import type { Backend } from '../../store/backend.ts';
import { buildSource } from './build-app.ts';

export type StoredApp = KeptApp & Pick<BuiltApp, 'checkInput' | 'notes'>;

/** A program, with the settings and the data files that are built into it. */
export type AppRequest = ProgramRefs &
  Pick<NewBag, 'files'> &
  Omit<AppSource, 'app' | 'modules' | 'files' | 'limits' | 'packageSources'>;

/** A compiler reads any file that its source names, so only the server's own administrator may run one there. */
async function compiled({ isForScientist }: Backend, source: AppSource): Promise<AppSource> {
  if (!isCSource(source.app.name)) return source;
  if (isForScientist) {
    throw new Refusal(
      `Only the administrator may compile on the server. Submit ${source.app.name} with "tabgrid submit", or give the .wasm file that "tabgrid build" makes of it.`,
    );
  }
  const { compiledUpload } = await import('@tabgrid/runtimes/c');
  return { ...source, ...(await compiledUpload(source)) };
}

export async function buildApp(backend: Backend, bag: AppRequest): Promise<BuiltApp> {
  const { files, limits, packageSources } = backend;
  const checkSize = (sizeBytes: number): void => {
    if (sizeBytes > limits.appBytes)
      throw Refusal.overLimit(bag.app.name, 'appBytes', limits.appBytes);
  };
  checkSize(sum(await files.require([bag.app, ...bag.modules]), (file) => file.sizeBytes));

  const sourceOf = ({ name, hash }: FileRef): SourceFile => ({
    name,
    read: () => files.readBytes(hash),
  });
  const source = await compiled(backend, {
    ...bag,
    app: sourceOf(bag.app),
    modules: bag.modules.map(sourceOf),
    files: bag.files.map(sourceOf),
    limits,
    packageSources,
  });
  const built = await buildSource(source);
  checkSize(Buffer.byteLength(built.code));
  return built;
}

export async function storeApp(backend: Backend, bag: AppRequest): Promise<StoredApp> {
  const { files } = backend;
  const built = await buildApp(backend, bag);
  const assets: SizedFile[] = [];
  for (const { name, read } of built.assets ?? []) {
    assets.push({ name: assetName(name), ...(await files.put([await read()])) });
  }
  const hashOf = async (text?: string): Promise<string | null> =>
    text ? (await files.putText(text)).hash : null;
  const program = await files.require([bag.app, ...bag.modules]);
  return {
    program,
    source: bag.source ? await files.require(bag.source) : program,
    version: VERSION,
    appHash: (await files.putText(built.code)).hash,
    sourceMapHash: await hashOf(built.sourceMap),
    comparatorHash: await hashOf(built.comparator),
    assets,
    checkInput: built.checkInput,
    notes: built.notes,
  };
}
