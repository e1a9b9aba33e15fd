// Reads tables and parameter grids into tasks' inputs. The server loads bags with it, and the client
// finds with it the files that a table names, so both read every cell alike.
export * from './file-columns.ts';
export * from './read-inputs.ts';
export { columnRulesOf } from './rules.ts';
export * from './survey.ts';
export { type InputFile, quote, type TaskInput } from './task-input.ts';
export { openText } from './text.ts';
export { cellOf, Ids } from './workflow-ids.ts';
