import { expect, test } from 'vitest';
import { fileBatches, read, refusalOf } from '../testing/read.ts';

test.each([
  ['mixed line ends', 'name,x\r\n"a, b",1.5\rc,2'],
  ['semicolons and decimal commas', 'name;x\na, b;1,5\nc;2\n'],
  ['tabs', 'name\tx\na, b\t1.5\nc\t2\n'],
  ['bars', 'name|x\na, b|1.5\nc|2\n'],
  ['a sep= line', 'sep=:\nname:x\na, b:1.5\nc:2\n'],
  ['padding', ' x , name \n 1.5 , "a, b"\n2,c \n'],
  ['blank rows and columns', '\n,name,x,,\n,"a, b",1.5,,\n  \n,c,2,,\n,,,,\n'],
  ['a title', 'Runs\n\nname,x,\n"a, b",1.5,\nc,2,\n'],
  ['a padded title', 'Runs;\nname;x\na, b;1.5\nc;2\n'],
  ['comments', '# by me, today\nname,x\n"a, b",1.5\n# later\nc,2\n'],
  ['many comments', `${'# note\n'.repeat(300)}name,x\n"a, b",1.5\nc,2\n`],
  ['names in a comment', '# name,x\n"a, b",1.5\nc,2\n'],
  ['a Markdown fence', '```csv\nname,x\n"a, b",1.5\nc,2\n```\n'],
])('a table with %s reads as a clean one', async (_, content) => {
  expect(await read('A.CSV', content)).toEqual([
    { name: 'a, b', x: 1.5 },
    { name: 'c', x: 2 },
  ]);
});

test.each([
  ['a.csv', ',n\n0,5\n', '{"row":0,"n":5}'],
  ['a.csv', '#,n\n1,5\n', '{"#":1,"n":5}'],
  ['a.csv', 'colour,n\n#ff0000,5\n', '{"colour":"#ff0000","n":5}'],
  ['a.csv', '__proto__,n\na,5\n', '{"__proto__":"a","n":5}'],
  ['a.csv', 'a,b\n5" disk," ""x"" "\n', '{"a":"5\\" disk","b":" \\"x\\" "}'],
  ['a.csv', 'a\nx;y\n', '{"a":"x;y"}'],
  ['a.tsv', 'a\nx, y\n', '{"a":"x, y"}'],
  ['a.tsv', 'a\tb\tc\n\t5\t\n', '{"a":null,"b":5,"c":null}'],
])('%s holding %j gives %s', async (name, content, json) => {
  expect(await fileBatches(name, content)).toEqual([[{ json, cost: 1 }]]);
});

test.each([
  ['a,b\n1,2\n\n3\n', 'row 4, column "b": the row ends after 1 of 2 cells'],
  ['a,b\n1,2\n3,4,5\n', 'row 3, column 3: "5" has no name'],
  ['a,b\n1,2\nx,y,z\n3,4\n', 'row 3, column 3'],
  ['a,,c\nx,y,z\np,q,r\n', 'row 2, column 2'],
  ['name\nSmith, Jo\nLee, Al\n', 'row 2, column 2'],
  ['a,b,a\n1,2,3\n', 'row 1, column 3: "a" names two columns'],
  ['1,2\n3,4\n', 'row 1, column 1: "1" is a value, not a name'],
  ['Runs\n\nn\n1\n2\n', 'row 1: "Runs" may be a title'],
  ['a,b\n1,2\n"3,4\n5,6\n', 'row 3: a quote'],
  ['a,b\n"x,1\n"y",2\n', 'row 2: a quote'],
  ['a,b\nkg,m/s\n1,2\n3,4\n', 'row 2, column "a": "kg" stands above numbers'],
  ['a,b\n1,2\na,b\n3,4\n', 'row 3 repeats the header'],
  ['a,b\n1,2\n# 3,4\n', 'row 3 may be a comment'],
  ['a,b\nx,1\ny,2\nTotal,3\n', 'row 4 looks like a row of totals'],
  ['a,b\nx,1\ny,4\n,5\n', 'row 4 looks like a row of totals'],
  ['a,b\n1,2\n3,4\n,\nSource: lab,\n', 'row 5: "Source: lab" looks like a note'],
])('%j is refused with its place', async (content, message) => {
  expect(await refusalOf(read('a.csv', content))).toContain(`a.csv, ${message}`);
});

test('a last row named sum is a task when it is no sum', async () => {
  expect(await read('a.csv', 'op,n\nmin,1\nmax,2\nsum,7\n')).toHaveLength(3);
});

test.each([
  [
    "R's write.table",
    '"n" "s"\n"1" 10 "a \\"b\\""\n"2" NA "c"\n',
    [
      { row: 1, n: 10, s: 'a "b"' },
      { row: 2, n: null, s: 'c' },
    ],
  ],
  [
    'R with tabs and no quotes',
    'n\ts\ng1\t10\ta\ng2\t20\tb\n',
    [
      { row: 'g1', n: 10, s: 'a' },
      { row: 'g2', n: 20, s: 'b' },
    ],
  ],
  [
    'R with one column',
    '"x"\n"1" 5\n"2" 6\n',
    [
      { row: 1, x: 5 },
      { row: 2, x: 6 },
    ],
  ],
  [
    'aligned columns',
    '  method    n\n  fast     10\n  slow    200\n',
    [
      { method: 'fast', n: 10 },
      { method: 'slow', n: 200 },
    ],
  ],
  ['savetxt with names', '# x y\n1.000000000000000000e+00 nan\n', [{ x: 1, y: Number.NaN }]],
  [
    'savetxt with none',
    '1.000000000000000000e+00 2.500000000000000000e+00\n',
    [{ column1: 1, column2: 2.5 }],
  ],
  [
    'a VCF',
    `${'##INFO=<ID=DP,Number=1,Description="a, b">\n'.repeat(3000)}#CHROM\tPOS\nchr1\t5\n`,
    [{ CHROM: 'chr1', POS: 5 }],
  ],
  ['text under a # header', '# name\tkind\nfoo\tbar\n', [{ name: 'foo', kind: 'bar' }]],
  [
    "pandas' numbered columns",
    '0,1\n0.5,2\n1.5,3\n',
    [
      { 0: 0.5, 1: 2 },
      { 0: 1.5, 1: 3 },
    ],
  ],
  ['one column with spaces', 'label\nrun 1\nrun 2\n', [{ label: 'run 1' }, { label: 'run 2' }]],
])('%s is read', async (_, content, rows) => {
  expect(await read('a.txt', content)).toEqual(rows);
});

test.each([
  '0,1\n1,2\n2,4\n',
  'a,NA\nb,5\nc,6\n',
  's1.fastq,left\nt2.fastq,right\n',
  'mouse,control\nrat,control\n',
  'ACGTACGT,a\nTTGACCAA,b\n',
])('the first row of %j does not become the header unasked', async (content) => {
  expect(await refusalOf(read('a.csv', content))).toContain('--no-header');
  const count = content.split('\n').length - 1;
  expect(await read('a.csv', content, { header: false })).toHaveLength(count);
  expect(await read('a.csv', content, { header: true })).toHaveLength(count - 1);
});

test('a header that nothing tells from data is announced', async () => {
  const notes = new Set();
  await read('a.txt', 'apple\npear\n', { notes });
  expect([...notes]).toEqual([
    expect.stringMatching(/"apple" was taken as the header.*--no-header/),
  ]);
});

test('words between spaces are refused until --delimiter settles them', async () => {
  const content = 'first name\nJo Lee\n';
  expect(await refusalOf(read('a.txt', content))).toContain('--delimiter space');
  expect(await read('a.txt', content, { delimiter: 'space' })).toEqual([
    { first: 'Jo', name: 'Lee' },
  ]);
  expect(await read('a.out', content, { delimiter: 'tab' })).toEqual([{ 'first name': 'Jo Lee' }]);
});

test('a decimal comma is not taken for the cell that R leaves out of its header', async () => {
  expect(await refusalOf(read('a.csv', 'x\n1,5\n2,5\n'))).toContain('--delimiter');
});
