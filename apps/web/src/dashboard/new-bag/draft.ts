import {
  type BagSettings,
  type BagStatus,
  type KeptApp,
  type NewBagRequest,
  type PreviewKind,
  pickSettings,
  type Reading,
  settingsAffecting,
  toRequest,
} from '@tabgrid/core';
import { api } from '../api/client.ts';
import type { Chosen } from './chosen.ts';
import { programOf } from './programs.ts';
import { defaultFields, listOf, type SettingFields, settingsIn } from './setting-fields.ts';
import { STARTERS } from './starters.ts';
import { keyOf, upload, uploadAll } from './uploads.ts';

/** What the form holds. `app`, `reduce` and `table` have one file at most. */
export type Draft = SettingFields & {
  app: Chosen[];
  /** The app, unless a file has been chosen. */
  written: File;
  modules: Chosen[];
  reduce: Chosen[];
  reduceModules: Chosen[];
  /** `kept`: the rows of the bag that this one is `like`. */
  source: 'table' | 'grid' | 'kept';
  table: File[];
  grid: string;
  reading: Reading;
  files: Chosen[];
  columnFiles: Chosen[];
  like?: { bagId: number; rows: number; seed: string; app: KeptApp; reduce?: KeptApp };
};

/** What each part of the form is given. */
export type DraftProps = { draft: Draft; edit: (change: Partial<Draft>) => void };

export type Rows = Pick<Draft, 'source' | 'table' | 'grid' | 'reading' | 'like'>;

export const emptyDraft: Draft = {
  ...defaultFields,
  policy: 'wqr-psm',
  memoryMib: '',
  app: [],
  written: STARTERS.JavaScript,
  modules: [],
  reduce: [],
  reduceModules: [],
  source: 'table',
  table: [],
  grid: '',
  reading: {},
  files: [],
  columnFiles: [],
};

export function appOf({ app: [chosen], written }: Draft): Chosen {
  return chosen ?? written;
}

/** Python and R run as plain scripts when they have no `run`, or are given arguments. */
export function isCommand(draft: Draft): boolean {
  return !/\.m?[jt]s$/i.test(appOf(draft).name);
}

export function fileColumnsOf({ fileColumns }: Draft): string[] {
  return listOf(fileColumns);
}

/** Leaves out the fields that the form has hidden or disabled. */
export function settingsOf(draft: Draft): BagSettings {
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

/** Uploads what the tasks need in order to run. A reduce may import the app's modules too. */
export async function workOf(draft: Draft): Promise<NewBagRequest> {
  const { modules, reduceModules, like, source } = draft;
  const [reduce] = draft.reduce;
  const hasOwnFiles = source !== 'kept' && fileColumnsOf(draft).length > 0;
  const ofReduce = reduceModules.length > 0 || like?.reduce ? reduceModules : modules;
  return {
    inputs: await inputsOf(draft),
    ...(await programOf(appOf(draft), modules, like?.app)),
    reduce: reduce && (await programOf(reduce, ofReduce, like?.reduce)),
    files: await uploadAll(draft.files),
    columnFiles: hasOwnFiles ? await uploadAll(draft.columnFiles) : [],
  };
}

export async function requestOf(draft: Draft): Promise<NewBagRequest> {
  const settings = toRequest({ ...settingsOf(draft), deadline: await deadlineOf(draft) });
  return { ...settings, ...(await workOf(draft)) };
}

export async function submitDraft(draft: Draft): Promise<BagStatus> {
  return api.submitBag({ body: await requestOf(draft) });
}

/** Changes with any of the draft's files or rows. */
export function workKey(draft: Draft): string {
  const { modules, reduce, reduceModules, files, table, columnFiles, source, grid, reading } =
    draft;
  const keys = [[appOf(draft)], modules, reduce, reduceModules, files, table, columnFiles].map(
    (each) => each.map(keyOf),
  );
  return JSON.stringify([keys, source, grid, reading]);
}

/** The browser reads the deadline, so that a time is in the scientist's zone. */
export async function deadlineOf({ deadline }: Draft): Promise<NewBagRequest['deadline']> {
  if (deadline.trim() === '') return undefined;
  return (await import('@tabgrid/core/deadline-text')).readDeadline(deadline, Date.now());
}

export async function inputsOf(draft: Rows): Promise<NewBagRequest['inputs']> {
  if (draft.source === 'kept' && draft.like) return { bag: draft.like.bagId };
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
