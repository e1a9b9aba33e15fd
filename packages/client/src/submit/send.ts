// Each function uploads what its request names, and then makes the request.
import {
  type BagSettings,
  type BagStatus,
  type MoreRows,
  type ProgramRefs,
  toRequest,
} from '@tabgrid/core';
import type { Program } from '@tabgrid/runtimes';
import type { Client } from '../connection/client.ts';
import { columnFiles } from './column-files.ts';
import { localFile } from './local-file.ts';
import { programAt, type Rows, type Submission } from './submission.ts';
import { uploadFiles, uploadProgram } from './upload-files.ts';

async function uploadInputs(client: Client, { inputs }: Rows): Promise<MoreRows['inputs']> {
  return 'file' in inputs ? { ...inputs, file: await client.upload(inputs.file) } : inputs;
}

async function uploadRows(client: Client, rows: Rows): Promise<MoreRows> {
  const named = await columnFiles(rows);
  return {
    inputs: await uploadInputs(client, rows),
    columnFiles: await uploadFiles(client, named),
  };
}

const WAIT_SECONDS = 5;

interface Listeners {
  /** Told how many data files the server lacks, before they are sent. */
  onUpload?(count: number): void;
  /** Told every few seconds while the server makes the bag. */
  onWait?(seconds: number): void;
}

export async function submitBag(
  client: Client,
  { program, reduce, rows, files, settings }: Submission,
  { onUpload, onWait }: Listeners = {},
): Promise<BagStatus> {
  const stored = await uploadFiles(client, [...files, ...(await columnFiles(rows))], onUpload);
  const body = {
    ...toRequest(settings),
    ...(await uploadProgram(client, program)),
    reduce: reduce && (await uploadProgram(client, reduce)),
    inputs: await uploadInputs(client, rows),
    files: stored.slice(0, files.length),
    columnFiles: stored.slice(files.length),
  };
  let waits = 0;
  const timer = setInterval(() => onWait?.(++waits * WAIT_SECONDS), WAIT_SECONDS * 1000);
  return client.api.submitBag({ body }).finally(() => clearInterval(timer));
}

export async function cloneBag(
  client: Client,
  id: number,
  { program, rows, settings }: { program?: Program; rows?: Rows; settings: BagSettings },
): Promise<BagStatus> {
  const body = {
    ...toRequest(settings),
    ...(program && (await uploadProgram(client, program))),
    ...(rows && (await uploadRows(client, rows))),
  };
  return client.api.cloneBag({ id, body });
}

export async function extendBag(client: Client, id: number, rows: Rows): Promise<BagStatus> {
  return client.api.extendBag({ id, body: await uploadRows(client, rows) });
}

/** The paths of a new app and a new reduce. With neither, the failed tasks run again as they are. */
export async function retryBag(
  client: Client,
  id: number,
  paths: { app?: string; reduce?: string },
): Promise<BagStatus> {
  if (paths.app === undefined && paths.reduce === undefined)
    return client.api.actOnBag({ id, action: 'retry' });
  const upload = async (
    path: string | undefined,
    what: string,
  ): Promise<ProgramRefs | undefined> =>
    path === undefined ? undefined : uploadProgram(client, await programAt(path, what));
  const body = {
    app: await upload(paths.app, 'The app'),
    reduce: await upload(paths.reduce, 'The reduce app'),
  };
  return client.api.mendBag({ id, body });
}

export async function reproduceArchive(
  client: Client,
  path: string,
  { name, project }: Pick<BagSettings, 'name' | 'project'>,
): Promise<BagStatus> {
  const archive = await client.upload(await localFile(path, 'The archive'));
  return client.api.reproduceArchive({ body: { archive, name, project } });
}
