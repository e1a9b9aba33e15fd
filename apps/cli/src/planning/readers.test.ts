import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { readEtcMatrix } from './etc-matrix.ts';
import { readSwfLog } from './swf-log.ts';

const folder = mkdtempSync(join(tmpdir(), 'tabgrid-planning-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(content) {
  writeFileSync(join(folder, 'f'), content);
  return { name: 'f', path: join(folder, 'f') };
}

test.for([
  '2 3 0\n1.5\n2\n3\n4\n5\n60\n',
  '\ufeff2 3 0\r\n\r\n1.5\r\n2\r\n3\r\n4\r\n5\r\n6e1',
  '2 3 1\n1.5\n2\n3\n4\n5\n60\n',
  '2 3 2\n1.5\n2\n3\n4\n5\n60\n',
  '2 3\r1.5 2 3\r4 5 60\r',
  '# times\n  1.5   2  3\n\t4\t5\t60\n',
  '1.5,2,3\n"4", "5", "60"\n,,\n',
  '2;3;0\n1.5;2;3;\n4;5;60;\n',
])('%j is two tasks on three hosts', async (text) => {
  expect(await readEtcMatrix(file(text))).toEqual([
    [1.5, 2, 3],
    [4, 5, 60],
  ]);
});

test.for([
  ['', 'f holds no times'],
  ['2 3 0\n1\n2\n3\n4\n5\n', 'line 1 announces 2 tasks on 3 hosts, which is 6 times, but 5 follow'],
  ['2 3 1\n1 2 3\n4 5 6\n', "may give the matrix's size"],
  ['2 3 0\n1 2 3\n', 'but 3 follow'],
  ['2 3 0\n1 2\n3 4 5 6\n', 'line 2: expected 3 times'],
  ['1 2 3\n\n4 5\n', 'line 3: expected 3 times'],
  ['1.5\n2\n3\n', 'must start with the line'],
  ['1,5;2\n3;4\n', 'line 1, value 1: "1,5" is not a number'],
  ['1,,3\n4,5,6\n', 'line 1, value 2: "" is not a number'],
  ['#DIV/0!,2\n3,4\n', '"#DIV/0!" is not a number'],
  [';2;3\n4;5;6\n', 'line 1, value 1: "" is not a number'],
  ['3 2 0\n1 2 3\n4 5 6\n', 'line 2: expected 2 times'],
  ['a b\n1 2\n', 'line 1, value 1: "a" is not a number'],
  ['1 2 3\n4 -5 6\n', 'line 2: -5 is not a time'],
])('the matrix %j is refused', async ([text, message]) => {
  await expect(readEtcMatrix(file(text))).rejects.toThrow(message);
});

const LOG = `; Version: 2.2
  1  10   5  60  8 -1 -1  4 300 -1  1  7 1  9 -1 -1 -1 -1
  2  20  -1  30  2 -1 -1 -1  -1 -1 -1  7 1 -1 -1 -1 -1 -1
  3  30  -1  -1  2 -1 -1 -1  -1 -1  5  7 1 -1 -1 -1 -1 -1
`;

test.for([
  ['plain', LOG],
  ['gzipped', gzipSync(LOG)],
  ['from Windows', `\ufeff${LOG.replaceAll('\n', '\r\n\r\n')}`],
  ['with commas', LOG.replace(/(?<=\d) +/g, ',')],
])('a log is read when it is %s', async ([, content]) => {
  expect(await readSwfLog(file(content))).toEqual({
    skipped: 1,
    jobs: [
      {
        submittedAt: 10,
        endedAt: 75,
        seconds: 60,
        attributes: { user: 7, executable: 9, processors: 4, requestedSeconds: 300 },
      },
      {
        submittedAt: 20,
        endedAt: 50,
        seconds: 30,
        attributes: { user: 7, executable: -1, processors: 2, requestedSeconds: -1 },
      },
    ],
  });
});

test.for([
  ['holds no job', '; Version: 2.2\n'],
  ['line 5: a job has 18 fields, and this one has 3', `${LOG}4 40 -1`],
  ['line 2, value 4: "1m" is not a number', LOG.replace('60', '1m')],
  ['damaged gzip', gzipSync(LOG).subarray(0, 30)],
])('a log is refused with "%s"', async ([message, content]) => {
  await expect(readSwfLog(file(content))).rejects.toThrow(message);
});
