// Writes all that a bag is as one RO-Crate.
import { fromColumns, isAsset, type KeptApp, Refusal, type SizedFile } from '@tabgrid/core';
import { isoTime } from '../../platform/time.ts';
import { VERSION } from '../../platform/version.ts';
import type { Backend } from '../../store/backend.ts';
import type { BagRow } from '../../store/working-set.ts';
import { findBag } from '../bags/find.ts';
import { appsOf, fileHashesOf } from '../bags/kept-apps.ts';
import { rowsOfBag } from '../bags/stored-rows.ts';
import { exportResults } from '../results/export/export.ts';
import {
  INPUTS,
  MANIFEST,
  type Manifest,
  METADATA,
  metadataOf,
  type Part,
  RESULTS,
  rowFilePath,
} from './crate.ts';
import { countsOf, methodsOf } from './methods.ts';
import { resultFilesOf, storedMember } from './result-files.ts';
import { type Member, safePath } from './zip.ts';

/** The stored files, each under the name that its user knows, and otherwise under its hash. */
class Shelf {
  readonly parts: Required<Part>[] = [];
  readonly paths: Record<string, string> = {};
  readonly #taken = new Set<string>();

  addAll(folder: string, files: readonly SizedFile[], about: string): void {
    for (const { name, hash } of files) this.#add(`${folder}/${safePath(name)}`, hash, about);
  }

  addApp(folder: string, app: KeptApp, about: string): void {
    this.addAll(`source/${folder}`, app.source, `The source of ${about}, as it was given`);
    for (const hash of fileHashesOf(app)) {
      const name = [...app.assets, ...app.program].find((file) => file.hash === hash)?.name;
      if (!this.paths[hash])
        this.#add(`as-run/${hash}`, hash, `Part of ${about} as it ran${name ? `: ${name}` : ''}`);
    }
  }

  /** Two names that differ only in case would be one file on some systems. */
  #add(wanted: string, hash: string, about: string): void {
    const path = this.#taken.has(wanted.toLowerCase()) ? `${wanted}.${hash.slice(0, 8)}` : wanted;
    this.#taken.add(path.toLowerCase());
    this.paths[hash] ??= path;
    this.parts.push({ path, hash, about });
  }
}

async function* inputLines(
  backend: Backend,
  bag: BagRow,
  hashes: Set<string>,
): AsyncGenerator<string> {
  let index = 0;
  for await (const page of rowsOfBag(backend, bag)) {
    const lines = page.map(({ json, cost, files }) => {
      for (const { hash } of files ?? []) hashes.add(hash);
      const own = files ? `,"files":${JSON.stringify(files)}` : '';
      return `{"index":${index++},"input":${json},"cost":${cost}${own}}\n`;
    });
    yield lines.join('');
  }
}

function readmeOf(name: string, methods: string): string {
  return `# ${name}\n\n${methods}\n\nTo run it again on any Tabgrid server, and to compare every output:\n\n    tabgrid submit --archive THIS_FILE.zip\n\n${METADATA} says what each file is.\n`;
}

async function* membersOf(backend: Backend, bag: BagRow, endTime: string): AsyncGenerator<Member> {
  const { app, reduce, all } = await appsOf(backend.db, bag);
  const earlier = all.slice(0, -1);
  const files = bag.files.filter(({ name }) => !isAsset(name));
  const shelf = new Shelf();
  shelf.addApp('app', app, 'the app');
  if (reduce) shelf.addApp('reduce', reduce, 'the reduce');
  for (const [at, each] of earlier.entries())
    shelf.addApp(`earlier-${at + 1}`, each, 'an earlier app');
  shelf.addAll('data', files, 'A data file that every task could read');

  const { columns, workflow, cost } = bag.recipe;
  const manifest: Manifest = {
    format: 1,
    version: VERSION,
    settings: fromColumns(bag),
    rules: { columns, workflow, cost },
    clock: [...bag.clock],
    ...{ app, reduce, earlier, files },
    mendedRows: (await countsOf(backend, bag)).mended,
    paths: shelf.paths,
  };
  const methods = await methodsOf(backend, bag);
  const parts: Part[] = [...shelf.parts];
  const made = (path: string, about: string, open: Member['open']): Member => {
    parts.push({ path, about });
    return { name: path, open };
  };
  const exported = async (format: 'csv' | 'jsonl'): Promise<AsyncIterable<Uint8Array>> =>
    (
      await exportResults(backend, bag.id, {
        format,
        from: 0,
        settled: false,
        provenance: format === 'jsonl',
      })
    ).bytes;

  const ofRows = new Set<string>();
  yield made('README.md', 'How the results were computed and checked', () => [
    readmeOf(bag.name, methods),
  ]);
  yield made(MANIFEST, "The seed, the clock, the settings and Tabgrid's version", () => [
    JSON.stringify(manifest, null, 2),
  ]);
  yield made(INPUTS, 'The input of each task', () => inputLines(backend, bag, ofRows));
  yield made(RESULTS, 'Each result exactly, with its provenance', () => exported('jsonl'));
  yield made('results.csv', 'The results as a table', () => exported('csv'));
  for (const part of shelf.parts) yield storedMember(backend, part.path, part);
  for (const hash of ofRows) yield storedMember(backend, rowFilePath(hash), { hash });
  if (ofRows.size > 0)
    parts.push({
      path: 'row-files/',
      about: `The files that rows name, by the hashes in ${INPUTS}`,
    });
  let hasFiles = false;
  for await (const member of resultFilesOf(backend, bag, 'result-files/')) {
    hasFiles = true;
    yield member;
  }
  if (hasFiles)
    parts.push({ path: 'result-files/', about: 'The files that tasks returned, as INDEX/NAME' });

  const { finishedAt, total } = await findBag(backend.db, bag.id);
  if (finishedAt !== bag.finishedAt || total !== bag.total)
    throw new Refusal(`Bag ${bag.id} changed while it was being archived.`, 'conflict');
  const times = { startTime: isoTime(bag.createdAt), endTime, now: isoTime(backend.now()) };
  const main = shelf.paths[app.source[0]?.hash ?? app.appHash] ?? '';
  const study = { name: bag.name, methods, version: VERSION, ...times, app: main };
  yield { name: METADATA, open: () => [JSON.stringify(metadataOf(study, parts), null, 2)] };
}

export async function archiveOf(backend: Backend, bagId: number): Promise<AsyncIterable<Member>> {
  const bag = await findBag(backend.db, bagId);
  if (bag.finishedAt === null)
    throw new Refusal(`Bag ${bagId} has not ended. Wait for it, or cancel it.`, 'conflict');
  return membersOf(backend, bag, isoTime(bag.finishedAt));
}
