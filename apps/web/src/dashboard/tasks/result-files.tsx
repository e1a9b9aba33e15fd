import { hrefOf } from '@tabgrid/client';
import type { SizedFile } from '@tabgrid/core';
import prettyBytes from 'pretty-bytes';
import type { ReactNode } from 'react';

export function ResultFiles({ bagId, files }: { bagId: number; files: SizedFile[] }): ReactNode {
  return (
    <ul className="result-files">
      {files.map(({ name, hash, sizeBytes }) => (
        <li key={name}>
          <a href={hrefOf('downloadBagFile', { id: bagId, hash, name })} download>
            {name}
          </a>{' '}
          <span className="soft">{prettyBytes(sizeBytes)}</span>
        </li>
      ))}
    </ul>
  );
}
