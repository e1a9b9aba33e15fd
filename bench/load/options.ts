// What the environment can change about the server's benchmarks.
import { join } from 'node:path';

/** `QUICK=1` makes a run small and short. It shows that a benchmark works, and is no measurement. */
export const QUICK = Boolean(process.env.QUICK);

/** `CHECKOUT=FOLDER` measures the server that is built there, such as an earlier release. */
export const PROGRAM = process.env.CHECKOUT
  ? [process.execPath, join(process.env.CHECKOUT, 'bin/tabgrid.js')]
  : undefined;

/** `ROWS` is a pattern. Only rows whose names match it are measured. */
export const isChosen = (row: string): boolean => new RegExp(process.env.ROWS ?? '').test(row);
