import type { ResultFormat } from '@tabgrid/core';
import { type ReactNode, useState } from 'react';
import { API_ROOT } from '../api/request.ts';

const FORMATS: Record<ResultFormat, string> = { csv: 'CSV', jsonl: 'JSON Lines' };

export function Downloads({ bagId }: { bagId: number }): ReactNode {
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
      {Object.entries(FORMATS).map(([format, label]) => (
        <a
          key={format}
          className="button small"
          href={`${API_ROOT}/bags/${bagId}/results?format=${format}&provenance=${provenance}`}
          download={`bag-${bagId}.${format}`}
        >
          Download {label}
        </a>
      ))}
    </>
  );
}
