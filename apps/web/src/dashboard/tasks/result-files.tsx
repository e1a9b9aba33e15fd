import type { SizedFile } from '@tabgrid/core';
import prettyBytes from 'pretty-bytes';
import type { ReactNode } from 'react';
import { API_ROOT } from '../api/request.ts';

export function ResultFiles({ bagId, files }: { bagId: number; files: SizedFile[] }): ReactNode {
  return (
    <ul className="result-files">
      {files.map(({ name, hash, sizeBytes }) => (
        <li key={name}>
          <a
            href={`${API_ROOT}/bags/${bagId}/files/${hash}?${new URLSearchParams({ name })}`}
            download
          >
            {name}
          </a>{' '}
          <span className="soft">{prettyBytes(sizeBytes)}</span>
        </li>
      ))}
    </ul>
  );
}
