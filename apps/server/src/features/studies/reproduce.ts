// Makes a bag from an archive: the same app as it ran, with the same rows, seed and clock.
import { text } from 'node:stream/consumers';
import {
  faultsIn,
  isAsset,
  type Limits,
  NewBag,
  nestsDeeperThan,
  Refusal,
  type Reproduction,
  readWritten,
  toRequest,
  type WrittenObject,
  writeValue,
} from '@tabgrid/core';
import type { TaskInput } from '@tabgrid/ingest';
import { checkerOfArgs } from '@tabgrid/runtimes';
import type { z } from 'zod';
import { checkComparator } from '../../dispatch/comparator/comparator.ts';
import type { Backend } from '../../store/backend.ts';
import { fileHashesOf } from '../bags/kept-apps.ts';
import { type Submitted, submitBag } from '../bags/submit.ts';
import type { Commit } from '../idempotency/once.ts';
import { INPUTS, InputLine, MANIFEST, Manifest, RESULTS, rowFilePath } from './crate.ts';
import { linesIn, Unzipped } from './unzip.ts';

const MANIFEST_BYTES = 16 * 1024 * 1024;
/** Results compress well, so they may unpack to this many times the largest upload. */
const RESULTS_FACTOR = 16;

/** Room for an input, an output, and their lists of files. */
export const lineChars = ({ inputBytes, outputBytes }: Limits): number =>
  inputBytes + outputBytes + 1024 * 1024;

function parsed<T>(zip: Unzipped, where: string, json: string, schema: z.ZodType<T>): T {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw zip.damaged(`${where} is not JSON`);
  }
  const { data, error } = schema.safeParse(value);
  if (error) throw zip.damaged(`in ${where}, ${faultsIn(error)}`);
  return data;
}

/** Stores each file once, and only if it is what its hash says. */
function importer(
  { files, limits }: Backend,
  zip: Unzipped,
): (hash: string, path: string) => Promise<number> {
  const sizes = new Map<string, number>();
  return async (hash, path) => {
    const check = (file: { hash: string }): void => {
      if (file.hash !== hash) throw zip.damaged(`${path} has been changed`);
    };
    const size =
      sizes.get(hash) ??
      (await files.put(zip.read(path, limits.fileBytes), limits.fileBytes, check)).sizeBytes;
    sizes.set(hash, size);
    return size;
  };
}

async function* rowsIn(
  { limits }: Backend,
  zip: Unzipped,
  take: ReturnType<typeof importer>,
): AsyncGenerator<TaskInput[]> {
  let count = 0;
  for await (const lines of linesIn(
    zip.read(INPUTS, 2 * limits.bagInputBytes),
    lineChars(limits),
  )) {
    const rows: TaskInput[] = [];
    for (const line of lines) {
      const where = `line ${++count} of ${INPUTS}`;
      const { cost, files } = parsed(zip, where, line, InputLine);
      if (nestsDeeperThan(JSON.parse(line).input, limits.nestingDepth))
        throw Refusal.overLimit(
          `Row ${count}: the input's nesting`,
          'nestingDepth',
          limits.nestingDepth,
        );
      const json = writeValue((readWritten(line) as WrittenObject).input);
      if (Buffer.byteLength(json) > limits.inputBytes)
        throw Refusal.overLimit(
          `Row ${count}: the input's size in bytes`,
          'inputBytes',
          limits.inputBytes,
        );
      for (const file of files ?? []) {
        if (isAsset(file.name)) throw zip.damaged(`${where} has a file with a reserved name`);
        file.sizeBytes = await take(file.hash, rowFilePath(file.hash));
      }
      rows.push({ json, cost, files: files ?? null });
    }
    yield rows;
  }
}

async function submitFrom(
  backend: Backend,
  zip: Unzipped,
  { name, project }: Reproduction,
  commit: Commit<Submitted>,
): Promise<Submitted> {
  const manifest = parsed(zip, MANIFEST, await text(zip.read(MANIFEST, MANIFEST_BYTES)), Manifest);
  const { app, reduce, files, paths, settings, version, mendedRows } = manifest;
  const take = importer(backend, zip);
  const programs = reduce ? [app, reduce] : [app];
  for (const hash of [...programs.flatMap(fileHashesOf), ...files.map((file) => file.hash)])
    await take(hash, paths[hash] ?? hash);
  for (const each of programs) {
    each.assets = await backend.files.require(each.assets);
    if (each.comparatorHash)
      await checkComparator(zip.name, await backend.files.readText(each.comparatorHash));
  }
  const { hash } = await backend.files.put(
    zip.read(RESULTS, RESULTS_FACTOR * backend.limits.fileBytes),
  );

  // The other server's money and shares mean nothing here.
  const request = NewBag.parse({
    ...toRequest({
      ...settings,
      name: name ?? settings.name,
      project,
      budget: undefined,
      tickets: undefined,
      policy: undefined,
    }),
    app: { name: zip.name, hash: app.appHash },
    inputs: { rows: [] },
    files,
  });
  const inherited = {
    app: { ...app, checkInput: checkerOfArgs(request) },
    reducer: reduce,
    inputs: { stored: () => rowsIn(backend, zip, take) },
    rules: manifest.rules,
    clock: manifest.clock,
    origin: { expected: { hash, version, mendedRows } },
  };
  return submitBag(backend, request, inherited, commit);
}

export async function reproduce(
  backend: Backend,
  request: Reproduction,
  commit: Commit<Submitted>,
): Promise<Submitted> {
  const { files } = backend;
  await files.require([request.archive]);
  const copy = await files.drafts.write(await files.read(request.archive.hash));
  try {
    const zip = await Unzipped.open(request.archive.name, copy.path, MANIFEST);
    return await submitFrom(backend, zip, request, commit).finally(() => zip.close());
  } finally {
    await files.drafts.drop(copy);
  }
}
