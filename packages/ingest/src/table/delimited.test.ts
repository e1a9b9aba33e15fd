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
  ['cost,COST\n1,2\n', 'row 1, column 2: "COST" names two columns'],
  ['1,2\n3,4\n', 'row 1, column 1: "1" is a value, not a name'],
  ['a b\n1 2\n', 'row 1: spaces separate the columns'],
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
