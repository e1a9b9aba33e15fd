import { ColumnType, type Reading } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { SelectField } from '../layout/select-field.tsx';
import { TextField } from '../layout/text-field.tsx';
import { Check } from './check.tsx';
import { Folded } from './folded.tsx';
import { listOf } from './setting-fields.ts';

type Props = {
  reading: Reading;
  /** The table's name, or nothing for a grid. */
  fileName?: string;
  /** Whether a message asks for one of these. */
  isNeeded: boolean;
  onChange: (reading: Reading) => void;
};

const TYPES_EXPECTED = `Write NAME:TYPE, where TYPE is one of ${ColumnType.options.join(', ')}.`;

/** Undefined unless every item is NAME:TYPE. */
function columnsIn(text: string): Reading['columns'] {
  const pairs = listOf(text).map((item) => {
    const [, name, word = ''] = /^(?:--column +)?(.+?) *: *(\w+)$/.exec(item) ?? [];
    return [name, ColumnType.safeParse(word.toLowerCase()).data];
  });
  return pairs.every(([, type]) => type) ? Object.fromEntries(pairs) : undefined;
}

/** Each label names its flag, since the server's messages do. */
export function ReadingFields({ reading, fileName, isNeeded, onChange }: Props): ReactNode {
  const [types, setTypes] = useState(() =>
    Object.entries(reading.columns ?? {})
      .map((pair) => pair.join(':'))
      .join(', '),
  );
  const set = (change: Reading): void => onChange({ ...reading, ...change });
  const isWorkbook = /\.xlsx$/i.test(fileName ?? '');
  const isText = fileName !== undefined && !isWorkbook && !/\.parquet$/i.test(fileName);
  const isDelimited = isText && !/json\w?(?:\.gz)?$/i.test(fileName);
  const text = (
    name: 'sheet' | 'encoding' | 'delimiter',
    label: string,
    placeholder: string,
  ): ReactNode => (
    <TextField
      label={`${label} (--${name})`}
      placeholder={placeholder}
      spellCheck={false}
      autoCapitalize="off"
      value={reading[name] ?? ''}
      onChange={({ target }) => set({ [name]: target.value || undefined })}
    />
  );
  return (
    <Folded title="How to read the inputs" inUse={isNeeded}>
      <TextField
        label="Column types (--column)"
        hint={`${TYPES_EXPECTED} Put commas between several.`}
        placeholder="version:text, seed:integer"
        spellCheck={false}
        autoCapitalize="off"
        value={types}
        onChange={({ target }) => {
          const columns = columnsIn(target.value);
          target.setCustomValidity(columns ? '' : TYPES_EXPECTED);
          setTypes(target.value);
          if (columns) set({ columns });
        }}
      />
      {isWorkbook && text('sheet', 'Sheet', 'the only one with a table')}
      {(isWorkbook || isDelimited) && (
        <SelectField
          label="First row"
          value={String(reading.header ?? '')}
          onChange={({ target }) =>
            set({ header: target.value ? target.value === 'true' : undefined })
          }
        >
          <option value="">Tell from its cells</option>
          <option value="true">Names the columns (--header)</option>
          <option value="false">Is data (--no-header)</option>
        </SelectField>
      )}
      {isDelimited && text('delimiter', 'Separator', 'a character, tab or space')}
      {isText && text('encoding', 'Encoding', 'such as windows-1250')}
      <Check
        label="id and after are plain data (--no-workflow)"
        checked={reading.workflow === false}
        onChange={(isPlain) => set({ workflow: isPlain ? false : undefined })}
      />
      <Check
        label="cost is plain data (--no-cost)"
        checked={reading.cost === false}
        onChange={(isPlain) => set({ cost: isPlain ? false : undefined })}
      />
    </Folded>
  );
}
