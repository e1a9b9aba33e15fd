// An app in a form, which may have come from a bag.
import type { FileRef, KeptApp, ProgramRefs } from '@tabgrid/core';
import type { Chosen } from './chosen.ts';
import { upload, uploadAll } from './uploads.ts';

const refsOf = (files: readonly FileRef[]): FileRef[] =>
  files.map(({ name, hash }) => ({ name, hash }));

/**
 * Uploads an app. While its files are those of `kept`, it is what the command had bundled or compiled
 * from them, which the server may be unable to make again.
 */
export async function programOf(
  app: Chosen,
  modules: Chosen[],
  kept?: KeptApp,
): Promise<ProgramRefs> {
  const given = { app: await upload(app), modules: await uploadAll(modules) };
  const [main, ...others] = refsOf(kept?.program ?? []);
  const source = refsOf(kept?.source ?? []);
  const isUnchanged = JSON.stringify([given.app, ...given.modules]) === JSON.stringify(source);
  return main && isUnchanged ? { app: main, modules: others, source } : given;
}
