import type { ReactNode } from 'react';

export function EmbedOffer({ slug }: { slug: string }): ReactNode {
  const source = `${location.origin}/embed?${new URLSearchParams({ project: slug })}`;
  const style = 'width:100%;max-width:46rem;height:30rem;border:0';
  return (
    <details className="disclosure">
      <summary>Put this on your own site</summary>
      <label className="stack soft">
        Paste this line into a page. Its visitors are asked as you were.
        <textarea
          readOnly
          rows={5}
          value={`<iframe src="${source}" title="Volunteer computing" style="${style}"></iframe>`}
          onFocus={(event) => event.target.select()}
        />
      </label>
    </details>
  );
}
