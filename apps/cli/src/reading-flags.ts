// The flags that say how to read inputs.
import { ColumnType, Reading, readingIn } from '@tabgrid/core';
import { InvalidArgumentError, Option } from 'commander';
import { matching } from './flags.ts';

/** Commander names the value of `--column` after its flag. */
export type ReadingFlags = Omit<Reading, 'columns'> & { column?: Reading['columns'] };

function columnType(text: string, earlier: Reading['columns']): Reading['columns'] {
  const [, name, word = ''] = /^(.+):(\w+)$/s.exec(text) ?? [];
  const { data: type } = ColumnType.safeParse(word.toLowerCase());
  if (name && type) return { ...earlier, [name]: type };
  throw new InvalidArgumentError(
    `Expected NAME:TYPE, where TYPE is one of ${ColumnType.options.join(', ')}.`,
  );
}

export function readingOptions(): Option[] {
  return [
    new Option(
      '--column <name:type>',
      `a column's type: ${ColumnType.options.join(', ')}; repeat`,
    ).argParser(columnType),
    new Option('--sheet <name>', "the workbook's sheet"),
    new Option('--header', 'the first row names the columns, whatever it looks like'),
    new Option('--no-header', 'the first row is data; the columns are column1, column2, ...'),
    new Option('--encoding <name>', "the file's encoding, such as windows-1250"),
    new Option(
      '--delimiter <char>',
      'what separates the cells: a character, tab or space',
    ).argParser(matching(Reading.shape.delimiter.unwrap())),
    new Option('--workflow', 'link the rows by id and after').hideHelp(),
    new Option('--no-workflow', 'the columns id and after are plain data'),
    new Option('--cost', "take the column cost as each task's size").hideHelp(),
    new Option('--no-cost', 'a column named cost is plain data'),
  ];
}

export function readingOf(flags: ReadingFlags): Reading {
  return readingIn({ ...flags, columns: flags.column });
}
