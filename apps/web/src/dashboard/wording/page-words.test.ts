import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inPageWords, problemInPageWords, taskErrorInPageWords } from './page-words.ts';

test.for([
  [
    'Give --column n:number for decimals, --column n:integer for thousands, or --column n:text.',
    'Set “Column types” to n:number for decimals, to n:integer for thousands, or to n:text.',
  ],
  [
    'Give --no-header if the row is data, or --header if it names the columns',
    'Set “First row” to “Is data” if the row is data, or set “First row” to “Names the columns” if it names the columns',
  ],
  ['If that is wrong, give --encoding.', 'If that is wrong, fill in “Encoding”.'],
  ['--no-cost makes it plain data.', 'Ticking “cost is plain data” makes it plain data.'],
  ['a.xlsx has no sheet "--seed" for --sheet.', 'a.xlsx has no sheet "--seed" for “Sheet”.'],
  ['--seed.csv is empty.', '--seed.csv is empty.'],
])('a page rewords "%s"', ([message, shown]) => {
  expect(inPageWords(message)).toBe(shown);
});

test("a task's error keeps the app's own flags, and loses ours", () => {
  const own = 'error: unrecognized arguments: --seed 3, with --file data';
  expect(taskErrorInPageWords(`${own}. If that is no failure, give --ok-exit 0,3.`)).toBe(
    `${own}. If that is no failure, set “Good exit statuses” to 0,3.`,
  );
});

test('a request of the wrong shape is told by the labels of its fields', () => {
  const faults = [
    { path: ['embedSites', 1], message: 'expected a site' },
    { path: ['requires', 'memoryMib'], message: 'must be at least 0' },
  ];
  expect(problemInPageWords({ code: 'invalid', message: '', faults })).toBe(
    'Item 2 of “Sites that may embed it” must be a site. “Memory in MiB” must be at least 0.',
  );
});

const REPOSITORY = join(import.meta.dirname, '../../../../..');
/** Only the command shows these files' messages, or their flags are another program's. */
const NEVER_ON_A_PAGE =
  /test|backup|files\/missing|studies\/archive|packages\/sources|src\/c\/|r\/adapter\/r\.ts|declaration/;

/** The lines of code in these folders that hold a flag in a sentence. */
function flaggedLines(...folders: string[]): string[] {
  return folders
    .flatMap((folder) =>
      readdirSync(join(REPOSITORY, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => /\.(?:ts|py|R)$/.test(file) && !NEVER_ON_A_PAGE.test(file))
    .flatMap((file) => readFileSync(join(REPOSITORY, file), 'utf8').split('\n'))
    .filter(
      (line) => !/^\s*(?:\/\/|\/?\*|#)/.test(line) && /\w,? --[a-z]|['`]--[a-z-]+ \w/.test(line),
    );
}

test('no message of the server, the readers or the hosts leaves a flag outside a whole command', () => {
  const lines = flaggedLines(
    'apps/server/src/dispatch',
    'apps/server/src/features',
    'apps/web/src/host',
    'apps/web/src/sandbox',
    'packages/core/src',
    'packages/ingest/src',
    'packages/runtimes/src',
  );
  expect(lines.length).toBeGreaterThan(40);
  // The quotes of the source are dropped, since what a message quotes is left as it is.
  const shown = lines.map((line) =>
    inPageWords(line.replace(/`|"(?!tabgrid host)(?<!tabgrid host")/g, '')),
  );
  const flagged = shown.filter((line) => /[ '(]--[a-z]/.test(line.replace(/"tabgrid [^"]*"/g, '')));
  expect(flagged).toEqual([]);
});
