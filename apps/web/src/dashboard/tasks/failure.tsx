import type { TaskError } from '@tabgrid/core';
import type { ReactNode } from 'react';

export function Failure({ error, open }: { error: TaskError; open: boolean }): ReactNode {
  return (
    <div className="failure">
      <p>{error.message}</p>
      {error.stack && (
        <details open={open}>
          <summary className="soft">Stack trace</summary>
          <pre>{error.stack}</pre>
        </details>
      )}
    </div>
  );
}
