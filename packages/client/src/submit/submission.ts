// What a bag is made from, checked before anything is sent or started.
import { basename, dirname } from 'node:path';
import {
  type BagSettings,
  ColumnRules,
  checkPaths,
  faultsIn,
  GivenSettings,
  Reading,
  Refusal,
  readingIn,
} from '@tabgrid/core';
import { readDeadline } from '@tabgrid/core/deadline-text';
import { type Program, runtimeFor } from '@tabgrid/runtimes';
import { dataFiles } from './data-files.ts';
import { type LocalFile, localFile } from './local-file.ts';

/** Where the rows come from: the path of a table, or the axes of a grid. */
export interface RowSource extends Reading {
  inputs?: string;
  grid?: string[];
  /** The folder of the files that cells name. The default is the table's, or else the current one. */
  columnFolder?: string;
}

/** The paths of all that a bag needs beside its app. */
export interface Sources extends RowSource {
  reduce?: string;
  files?: string[];
}

export interface Rows {
  inputs: Reading & ({ file: LocalFile } | { grid: string[] });
  fileColumns: readonly string[];
  columnFolder: string;
}

export interface Submission {
  program: Program;
  reduce?: Program;
  rows: Rows;
  files: LocalFile[];
  /** Only those that were given, since the defaults are the server's. */
  settings: BagSettings;
}

export function checkedSettings(given: BagSettings): BagSettings {
  const { data: settings, error } = GivenSettings.safeParse(given);
  if (error) throw new Refusal(`The bag's settings are not valid. ${faultsIn(error)}.`);
  checkPaths(settings);
  if (typeof settings.deadline !== 'string') return settings;
  // The deadline is read on this machine, so that a time of day is in the scientist's zone.
  return { ...settings, deadline: readDeadline(settings.deadline, Date.now()) };
}

export async function programAt(path: string, what: string): Promise<Program> {
  const runtime = runtimeFor(basename(path));
  const app = await localFile(path, what);
  return (await runtime.gather?.(path)) ?? { app, modules: [] };
}

export async function readRows(
  source: RowSource,
  fileColumns: readonly string[] = [],
): Promise<Rows> {
  const { inputs, grid, columnFolder = dirname(inputs ?? '.') } = source;
  const { data: reading, error } = Reading.safeParse(readingIn(source));
  if (error) throw new Refusal(`The way to read the inputs is not valid. ${faultsIn(error)}.`);
  if (inputs !== undefined && grid) throw new Refusal('Give --inputs or --grid, not both.');
  if (inputs !== undefined) {
    return {
      inputs: { ...reading, file: await localFile(inputs, 'The table') },
      fileColumns,
      columnFolder,
    };
  }
  const stray = Object.keys(reading).find((name) => !(name in ColumnRules.shape));
  if (grid && stray) throw new Refusal(`--${stray} is for a file, and does not apply to --grid.`);
  if (grid) return { inputs: { ...reading, grid }, fileColumns, columnFolder };
  throw new Refusal("Say what to run the app on, with --inputs FILE or --grid 'n=1..100'.");
}

/** Without shared files, a column that alone names what is on stdin can only name each task's own file. */
function withStdinColumn(settings: BagSettings, files: readonly string[]): BagSettings {
  const column = /^\{([^{}]+)\}$/.exec(settings.stdin ?? '')?.[1];
  const { fileColumns = [] } = settings;
  if (column === undefined || files.length > 0 || fileColumns.includes(column)) return settings;
  return { ...settings, fileColumns: [...fileColumns, column] };
}

export async function readSubmission(
  appPath: string,
  sources: Sources,
  given: BagSettings,
): Promise<Submission> {
  runtimeFor(basename(appPath), given);
  const { reduce, files = [] } = sources;
  const settings = withStdinColumn(checkedSettings(given), files);
  return {
    settings,
    rows: await readRows(sources, settings.fileColumns),
    program: await programAt(appPath, 'The app'),
    files: await dataFiles(files),
    reduce: reduce === undefined ? undefined : await programAt(reduce, 'The reduce app'),
  };
}
