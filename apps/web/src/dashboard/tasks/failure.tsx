import type { TaskError } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useRead } from '../api/queries.ts';
import { piecesOf } from '../source/places.ts';
import { taskErrorInPageWords } from '../wording/page-words.ts';

/** With a task, the places in its stack open the bag's source. */
type Props = { error: TaskError; open: boolean; task?: { bagId: number; index: number } };

export function Failure({ error, open, task }: Props): ReactNode {
  return (
    <div className="failure">
      <p>{taskErrorInPageWords(error.message)}</p>
      {error.stack && (
        <details open={open}>
          <summary className="soft">Stack trace</summary>
          <pre>{task ? <Linked stack={error.stack} {...task} /> : error.stack}</pre>
        </details>
      )}
    </div>
  );
}

function Linked({
  stack,
  bagId,
  index,
}: {
  stack: string;
  bagId: number;
  index: number;
}): ReactNode {
  const { data: source } = useRead('getBagSource', { id: bagId }, false);
  const of = source?.reduce && index === source.rows ? 'reduce' : 'app';
  const names = source?.[of]?.source.map(({ name }) => name) ?? [];
  return piecesOf(stack, names).map(({ text, at, place }) =>
    place ? (
      <Link
        key={at}
        href={`/bags/${bagId}/source?${new URLSearchParams({ of, file: place.file, line: String(place.line) })}`}
      >
        {text}
      </Link>
    ) : (
      text
    ),
  );
}
