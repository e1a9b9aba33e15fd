import { hrefOf } from '@tabgrid/client';
import { ResultFormat } from '@tabgrid/core';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { wholeResults } from '../api/whole-results.ts';

const FORMATS: Record<ResultFormat, string> = { csv: 'CSV', jsonl: 'JSON Lines' };

/** Some browsers read a file's URL only after the click has returned. */
const SAVING_MS = 60_000;

type Download = UseMutationResult<void, Error, { format: ResultFormat; provenance: boolean }>;

/** Saves a bag's results, but only once all of them have come. */
export function useDownload(bagId: number): Download {
  return useMutation({
    async mutationFn({ format, provenance }) {
      const blob = await wholeResults(bagId, format, provenance);
      const href = URL.createObjectURL(blob);
      const download = `bag-${bagId}.${format}`;
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
    },
  });
}

export function Downloads({ bagId, download }: { bagId: number; download: Download }): ReactNode {
  const [provenance, setProvenance] = useState(false);
  return (
    <>
      <label
        className="row soft tick"
        title="Adds to each row its app’s hash, the settings, the seed and how it was verified"
      >
        <input
          type="checkbox"
          checked={provenance}
          onChange={(event) => setProvenance(event.target.checked)}
        />
        With provenance
      </label>
      {ResultFormat.options.map((format) => (
        <a
          key={format}
          className="button small"
          href={hrefOf('downloadResults', { id: bagId, format, provenance })}
          download={`bag-${bagId}.${format}`}
          onClick={(event) => {
            event.preventDefault();
            download.mutate({ format, provenance });
          }}
        >
          Download {FORMATS[format]}
        </a>
      ))}
    </>
  );
}
