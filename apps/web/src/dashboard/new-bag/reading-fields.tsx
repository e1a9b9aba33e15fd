import { ColumnType, type Reading } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { SelectField } from '../layout/select-field.tsx';
import { TextField } from '../layout/text-field.tsx';
import { READING_LABELS } from '../wording/labels.ts';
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
    const [, name, word = ''] = /^"?(.+?) *: *(\w+)"?$/.exec(item) ?? [];
    return [name, ColumnType.safeParse(word.toLowerCase()).data];
  });
  return pairs.every(([, type]) => type) ? Object.fromEntries(pairs) : undefined;
}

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
  const text = (name: 'sheet' | 'encoding' | 'delimiter', placeholder: string): ReactNode => (
    <TextField
      label={READING_LABELS[name]}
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
        label={READING_LABELS.columns}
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
      {isWorkbook && text('sheet', 'the only one with a table')}
      {(isWorkbook || isDelimited) && (
        <SelectField
          label={READING_LABELS.header}
          value={String(reading.header ?? '')}
          onChange={({ target }) =>
            set({ header: target.value ? target.value === 'true' : undefined })
          }
        >
          <option value="">Tell from its cells</option>
          <option value="true">Names the columns</option>
          <option value="false">Is data</option>
        </SelectField>
      )}
      {isDelimited && text('delimiter', 'a character, tab or space')}
      {isText && text('encoding', 'such as windows-1250')}
      <Check
        label={READING_LABELS.workflow}
        checked={reading.workflow === false}
        onChange={(isPlain) => set({ workflow: isPlain ? false : undefined })}
      />
      <Check
        label={READING_LABELS.cost}
        checked={reading.cost === false}
        onChange={(isPlain) => set({ cost: isPlain ? false : undefined })}
      />
    </Folded>
  );
}
