import type { BagStatus, FileRef, NewBagRequest, StoredFile } from '@tabgrid/core';
import pLimit from 'p-limit';
import { request } from '../api/request.ts';

/** What the form holds. `app`, `reduce` and `table` have one file at most. */
export type Draft = {
  app: File[];
  modules: File[];
  reduce: File[];
  source: 'table' | 'grid';
  table: File[];
  grid: string;
  files: File[];
  /** Names of columns, with commas between. */
  fileColumns: string;
  columnFiles: File[];
  name: string;
  project?: string;
  tickets: string;
  policy: string;
  deadline: string;
  budget: string;
  verify: string;
  tolerance: string;
  args: string;
  checkpoints: boolean;
  webgpu: boolean;
  atHome: boolean;
  memoryMib: string;
};

export const emptyDraft: Draft = {
  app: [],
  modules: [],
  reduce: [],
  source: 'table',
  table: [],
  grid: '',
  files: [],
  fileColumns: '',
  columnFiles: [],
  name: '',
  tickets: '1',
  policy: 'wqr-psm',
  deadline: '',
  budget: '',
  verify: 'adaptive',
  tolerance: '1e-9',
  args: '',
  checkpoints: true,
  webgpu: false,
  atHome: false,
  memoryMib: '',
};

export function isCommand({ app: [app] }: Draft): boolean {
  return /\.wasm$/i.test(app?.name ?? '');
}

export function fileColumnsOf({ fileColumns }: Draft): string[] {
  return fileColumns.split(',').flatMap((name) => name.trim() || []);
}

export async function submitDraft(draft: Draft): Promise<BagStatus> {
  const [app] = draft.app;
  if (!app) throw new Error('Choose an app: the .js, .ts, .py or .wasm file that each task runs.');
  const fileColumns = fileColumnsOf(draft);
  const [reduce] = draft.reduce;
  const bag: NewBagRequest = {
    name: draft.name.trim() || undefined,
    project: draft.project,
    tickets: Number(draft.tickets),
    policy: draft.policy,
    deadline: await deadlineOf(draft),
    budget: draft.budget === '' ? undefined : Number(draft.budget),
    verify: draft.verify,
    tolerance: draft.verify === 'none' ? undefined : Number(draft.tolerance),
    ...(isCommand(draft) && { args: draft.args, checkpoints: draft.checkpoints }),
    requires: { webgpu: draft.webgpu, memoryMib: Number(draft.memoryMib) },
    atHome: draft.atHome,
    inputs: await inputsOf(draft),
    app: await upload(app),
    modules: await uploadAll(draft.modules),
    reduce: reduce && { app: await upload(reduce), modules: await uploadAll(draft.modules) },
    files: await uploadAll(draft.files),
    fileColumns,
    columnFiles: fileColumns.length > 0 ? await uploadAll(draft.columnFiles) : [],
  };
  return request('POST', '/bags', bag);
}

/** Read here, so that a time is in the scientist's zone. */
async function deadlineOf({ deadline }: Draft): Promise<NewBagRequest['deadline']> {
  if (deadline.trim() === '') return undefined;
  return (await import('@tabgrid/core/deadline-text')).readDeadline(deadline, Date.now());
}

async function inputsOf(draft: Draft): Promise<NewBagRequest['inputs']> {
  if (draft.source === 'table') {
    const [table] = draft.table;
    if (!table) throw new Error('Choose a table of inputs, or write a grid.');
    return { file: await upload(table) };
  }
  const lines = draft.grid.split('\n').map((line) => line.trim());
  const grid = lines.filter((line) => line !== '');
  if (grid.length === 0) throw new Error('Write at least one line of the grid, such as n=1..100.');
  return { grid };
}

/** Browsers fail requests once thousands are pending. */
function uploadAll(files: File[]): Promise<FileRef[]> {
  const limit = pLimit(4);
  return Promise.all(files.map((file) => limit(upload, file))).finally(limit.clearQueue);
}

/** So that mending one row does not send a large data file again. */
const uploaded = new WeakMap<File, FileRef>();

async function upload(file: File): Promise<FileRef> {
  // Browsers refuse to read a file edited since it was chosen, and fetch blames the network.
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new Error(`${file.name} has changed since you chose it. Choose it again.`);
  }
  const ref = uploaded.get(file) ?? {
    name: file.name,
    hash: (await request<StoredFile>('POST', '/files', file)).hash,
  };
  uploaded.set(file, ref);
  return ref;
}
