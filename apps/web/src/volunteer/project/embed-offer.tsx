import type { ProjectSummary } from '@tabgrid/core';
import type { ReactNode } from 'react';

export function EmbedOffer({ project }: { project: ProjectSummary }): ReactNode {
  const { slug, embedSites } = project;
  const source = `${location.origin}/embed?${new URLSearchParams({ project: slug })}`;
  const style = 'width:100%;max-width:46rem;height:30rem;border:0';
  return (
    <details className="disclosure">
      <summary>Put this on your own site</summary>
      <label className="stack soft">
        Paste this line into a page. Its visitors are asked as you were. It works only on the sites
        that the project lists, so ask its owners to add yours.{' '}
        {embedSites.length > 0 ? `It lists ${embedSites.join(', ')}.` : 'It lists none yet.'}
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
