import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { openDatabase } from '../store/schema/open.ts';
import { startPostgres } from './postgres-cluster.ts';

declare module 'vitest' {
  interface ProvidedContext {
    pgliteTemplate: string;
    postgresUrl: string | undefined;
  }
}

/** PGlite's first start is slow, so every test file copies a folder that has had it. */
export default async function setup(project: TestProject) {
  const template = mkdtempSync(join(tmpdir(), 'tabgrid-template-'));
  const [postgres] = await Promise.all([
    startPostgres({ fsync: false }),
    openDatabase(template, undefined).then((db) => db.close()),
  ]);
  project.provide('pgliteTemplate', template);
  project.provide('postgresUrl', postgres?.url);
  return () => {
    postgres?.remove();
    rmSync(template, { recursive: true, force: true });
  };
}
