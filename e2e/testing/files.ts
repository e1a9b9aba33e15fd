import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes files, by name, into the folder in which a test's commands run. */
export function writeFiles(folder: string, files: Record<string, string | Uint8Array>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export const SQUARE = 'export default ({ n }) => ({ square: n * n });';

/** Never finishes the task whose `n` is `stuck`. */
export const squareUnless = (stuck: number) =>
  `export default ({ n }) => (n === ${stuck} ? new Promise(() => {}) : { square: n * n });`;
