import type { ReactNode } from 'react';
import { useRead } from '../api/queries.ts';
import { CopyButton } from '../layout/copy-button.tsx';
import { useChosenProject } from '../projects/chosen-project.tsx';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The path of a project's volunteer page: by default, of the project that the switcher shows. */
export function useVolunteerPath(project?: string): string {
  const chosen = useChosenProject()?.slug;
  const first = useRead('getProjectSummary', {}, false).data?.slug;
  const slug = project ?? chosen;
  return slug && first && slug !== first ? `/p/${slug}` : '/';
}

export function VolunteerLink({ project }: { project?: string }): ReactNode {
  const link = location.origin + useVolunteerPath(project);
  return (
    <section className="card spread volunteer-link">
      <div className="stack">
        <h2>Invite volunteers</h2>
        <p className="soft">
          {LOOPBACK.test(location.hostname) ? (
            <>
              This link works on this computer only. For one to share, start the server with{' '}
              <code>tabgrid serve --host 0.0.0.0</code>.
            </>
          ) : (
            'Anyone who opens this link can lend their browser. They need no account.'
          )}
        </p>
      </div>
      <div className="row">
        <a href={link} target="_blank" rel="noopener">
          {link}
        </a>
        <CopyButton text={link} label="Copy link" />
      </div>
    </section>
  );
}
