import { hrefOf } from '@tabgrid/client';
import { ResultFormat } from '@tabgrid/core';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { type ExportChoice, wholeResults } from '../api/whole-results.ts';
import { saveBlob } from '../layout/save-blob.ts';
import { inPageWords } from '../wording/page-words.ts';
import { Tick } from './tick.tsx';

const FORMATS: Record<ResultFormat, string> = {
  csv: 'CSV',
  jsonl: 'JSON Lines',
  xlsx: 'XLSX',
  parquet: 'Parquet',
};

/** Its data is what the server says of the download. */
type Download = UseMutationResult<string[], Error, ExportChoice>;

/** Saves a bag's results, but only once all of them have come. */
export function useDownload(bagId: number): Download {
  return useMutation({
    async mutationFn(choice) {
      const { blob, notes } = await wholeResults(bagId, choice);
      saveBlob(blob, `bag-${bagId}.${choice.format}`);
      return notes.map(inPageWords);
    },
  });
}

export function Downloads({ bagId, download }: { bagId: number; download: Download }): ReactNode {
  const [provenance, setProvenance] = useState(false);
  const [flatten, setFlatten] = useState(false);
  // Without a byte-order mark, Excel garbles the accents of a CSV file.
  const choiceOf = (format: ResultFormat): ExportChoice => ({
    format,
    provenance,
    flatten,
    bom: format === 'csv',
  });
  return (
    <>
      <Tick
        label="With provenance"
        title="Adds to each row its app’s hash, the settings, the seed and how it was verified"
        checked={provenance}
        onChange={setProvenance}
      />
      <Tick
        label="Flattened"
        title="Gives each member of a nested value a column of its own"
        checked={flatten}
        onChange={setFlatten}
      />
      {ResultFormat.options.map((format) => (
        <a
          key={format}
          className="button small"
          href={hrefOf('downloadResults', { id: bagId, ...choiceOf(format) })}
          download={`bag-${bagId}.${format}`}
          onClick={(event) => {
            event.preventDefault();
            download.mutate(choiceOf(format));
          }}
        >
          Download {FORMATS[format]}
        </a>
      ))}
    </>
  );
}
