// Each function uploads what its request names, and then makes the request.
import { type BagSettings, type BagStatus, type MoreRows, toRequest } from '@tabgrid/core';
import type { Program } from '@tabgrid/runtimes';
import type { Client } from '../connection/client.ts';
import { columnFiles } from './column-files.ts';
import type { Rows, Submission } from './submission.ts';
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
