import type { BagStatus, NewBagRequest } from '@tabgrid/core';
import { request } from '../api/request.ts';
import { STARTERS } from './starters.ts';
import { upload, uploadAll } from './uploads.ts';

/** What the form holds. `app`, `reduce` and `table` have one file at most. */
export type Draft = {
  app: File[];
  /** The app, unless a file has been chosen. */
  written: File;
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
  /** Paths in the output, with commas between. */
  ignore: string;
  seed: string;
  args: string;
  checkpoints: boolean;
  webgpu: boolean;
  atHome: boolean;
  memoryMib: string;
};

/** What each part of the form is given. */
export type DraftProps = { draft: Draft; edit: (change: Partial<Draft>) => void };

export type Rows = Pick<Draft, 'source' | 'table' | 'grid'>;

export const emptyDraft: Draft = {
  app: [],
  written: STARTERS.JavaScript,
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
  tolerance: '0',
  ignore: '',
  seed: '',
  args: '',
  checkpoints: true,
  webgpu: false,
  atHome: false,
  memoryMib: '',
};

export function appOf({ app: [chosen], written }: Draft): File {
  return chosen ?? written;
}

export function isCommand({ app: [app] }: Draft): boolean {
  return /\.wasm$/i.test(app?.name ?? '');
}

export function listOf(text: string): string[] {
  return text.split(',').flatMap((item) => item.trim() || []);
}

export function fileColumnsOf({ fileColumns }: Draft): string[] {
  return listOf(fileColumns);
}

/** The settings that say which hosts the bag gets, and how much it asks of them. */
export function demandsOf(draft: Draft): Partial<NewBagRequest> {
  return {
    tickets: Number(draft.tickets),
    budget: draft.budget === '' ? undefined : Number(draft.budget),
    verify: draft.verify,
    requires: { webgpu: draft.webgpu, memoryMib: Number(draft.memoryMib) },
    atHome: draft.atHome,
  };
}

/** Uploads what a row needs in order to run. */
export async function workOf(draft: Draft): Promise<NewBagRequest> {
  const fileColumns = fileColumnsOf(draft);
  return {
    ...(isCommand(draft) && { args: draft.args, checkpoints: draft.checkpoints }),
    requires: { webgpu: draft.webgpu },
    seed: draft.seed === '' ? undefined : Number(draft.seed),
    inputs: await inputsOf(draft),
    app: await upload(appOf(draft)),
    modules: await uploadAll(draft.modules),
    files: await uploadAll(draft.files),
    fileColumns,
    columnFiles: fileColumns.length > 0 ? await uploadAll(draft.columnFiles) : [],
  };
}

export async function submitDraft(draft: Draft): Promise<BagStatus> {
  const [reduce] = draft.reduce;
  const bag: NewBagRequest = {
    name: draft.name.trim() || undefined,
    project: draft.project,
    policy: draft.policy,
    deadline: await deadlineOf(draft),
    tolerance: draft.verify === 'none' ? undefined : Number(draft.tolerance),
    ignore: draft.verify === 'none' ? undefined : listOf(draft.ignore),
    ...(await workOf(draft)),
    ...demandsOf(draft),
    reduce: reduce && { app: await upload(reduce), modules: await uploadAll(draft.modules) },
  };
  return request('POST', '/bags', bag);
}

/** Read here, so that a time is in the scientist's zone. */
async function deadlineOf({ deadline }: Draft): Promise<NewBagRequest['deadline']> {
  if (deadline.trim() === '') return undefined;
  return (await import('@tabgrid/core/deadline-text')).readDeadline(deadline, Date.now());
}

export async function inputsOf(draft: Rows): Promise<NewBagRequest['inputs']> {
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
