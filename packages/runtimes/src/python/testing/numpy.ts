import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageSourcesOf } from '../../packages/sources.ts';
import { Catalogue } from '../build/catalogue.ts';
import { readDistribution } from '../build/pyodide.ts';
import { interpreter } from './harness.ts';

/** Installs NumPy in the harness's interpreter. Call it before the first app runs. */
export async function loadNumPy(): Promise<void> {
  const catalogue = new Catalogue(packageSourcesOf(['pyodide=off']), await readDistribution());
  const { file, bytes } = await catalogue.best('numpy', []);
  const folder = mkdtempSync(join(tmpdir(), 'tabgrid-test-'));
  writeFileSync(join(folder, file), bytes);
  await interpreter.pyodide.loadPackage(join(folder, file), { messageCallback() {} });
  rmSync(folder, { recursive: true });
}
