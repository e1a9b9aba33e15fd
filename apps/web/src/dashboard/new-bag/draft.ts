import {
  type BagSettings,
  type BagStatus,
  type NewBagRequest,
  type PreviewKind,
  pickSettings,
  type Reading,
  settingsAffecting,
  toRequest,
} from '@tabgrid/core';
import { api } from '../api/client.ts';
import { defaultFields, listOf, type SettingFields, settingsIn } from './setting-fields.ts';
import { STARTERS } from './starters.ts';
import { upload, uploadAll } from './uploads.ts';

/** What the form holds. `app`, `reduce` and `table` have one file at most. */
export type Draft = SettingFields & {
  app: File[];
  /** The app, unless a file has been chosen. */
  written: File;
  modules: File[];
  reduce: File[];
  source: 'table' | 'grid';
  table: File[];
  grid: string;
  reading: Reading;
  files: File[];
  columnFiles: File[];
};

/** What each part of the form is given. */
export type DraftProps = { draft: Draft; edit: (change: Partial<Draft>) => void };

export type Rows = Pick<Draft, 'source' | 'table' | 'grid' | 'reading'>;

export const emptyDraft: Draft = {
  ...defaultFields,
  policy: 'wqr-psm',
  memoryMib: '',
  app: [],
  written: STARTERS.JavaScript,
  modules: [],
  reduce: [],
  source: 'table',
  table: [],
  grid: '',
  reading: {},
  files: [],
  columnFiles: [],
};

export function appOf({ app: [chosen], written }: Draft): File {
  return chosen ?? written;
}

export function isCommand({ app: [app] }: Draft): boolean {
  return /\.wasm$/i.test(app?.name ?? '');
}

export function fileColumnsOf({ fileColumns }: Draft): string[] {
  return listOf(fileColumns);
}

/** Leaves out the fields that the form has hidden or disabled. */
function settingsOf(draft: Draft): BagSettings {
  return settingsIn({
    ...draft,
    ...(!isCommand(draft) && {
      args: undefined,
      env: undefined,
      stdin: undefined,
      stdout: undefined,
      okExit: undefined,
      checkpoints: undefined,
    }),
    ...(draft.verify !== 'adaptive' && { errorTarget: undefined }),
    ...(draft.verify === 'none' && { tolerance: undefined, ignore: undefined }),
  });
}

/** A preview is sent only the settings that it depends on, so that it outlasts edits to the others. */
export function settingsFor(preview: PreviewKind, draft: Draft): BagSettings {
  return pickSettings(settingsOf(draft), settingsAffecting(preview));
}

/** Uploads what a row needs in order to run. */
export async function workOf(draft: Draft): Promise<NewBagRequest> {
  return {
    inputs: await inputsOf(draft),
    app: await upload(appOf(draft)),
    modules: await uploadAll(draft.modules),
    files: await uploadAll(draft.files),
    columnFiles: fileColumnsOf(draft).length > 0 ? await uploadAll(draft.columnFiles) : [],
  };
}

export async function submitDraft(draft: Draft): Promise<BagStatus> {
  const [reduce] = draft.reduce;
  const bag: NewBagRequest = {
    ...toRequest({ ...settingsOf(draft), deadline: await deadlineOf(draft) }),
    ...(await workOf(draft)),
    reduce: reduce && { app: await upload(reduce), modules: await uploadAll(draft.modules) },
  };
  return api.submitBag({ body: bag });
}

/** The browser reads the deadline, so that a time is in the scientist's zone. */
async function deadlineOf({ deadline }: Draft): Promise<NewBagRequest['deadline']> {
  if (deadline.trim() === '') return undefined;
  return (await import('@tabgrid/core/deadline-text')).readDeadline(deadline, Date.now());
}

export async function inputsOf(draft: Rows): Promise<NewBagRequest['inputs']> {
  if (draft.source === 'table') {
    const [table] = draft.table;
    if (!table) throw new Error('Choose a table of inputs, or write a grid.');
    return { ...draft.reading, file: await upload(table) };
  }
  const lines = draft.grid.split('\n').map((line) => line.trim());
  const grid = lines.filter((line) => line !== '');
  if (grid.length === 0) throw new Error('Write at least one line of the grid, such as n=1..100.');
  const { columns, workflow, cost } = draft.reading;
  return { grid, columns, workflow, cost };
}
