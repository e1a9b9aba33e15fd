import type { ProjectStatus } from '@tabgrid/core';
import { type ReactNode, use } from 'react';
import { Link } from 'wouter';
import { Badge } from '../../design/badge.tsx';
import { Meter } from '../../design/meter.tsx';
import { countOf } from '../../design/numbers.ts';
import { ROLES } from '../accounts/roles.tsx';
import { useProjects } from '../api/queries.ts';
import { Empty } from '../layout/empty.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { formatDuration } from '../layout/time.tsx';
import { Only, SessionContext, useMay } from '../session/access.tsx';
import './projects.css';

export function ProjectsPage(): ReactNode {
  return (
    <>
      <PageHeading title="Projects">
        <Only as="administrator">
          <Link href="/new-project" className="button primary">
            New project
          </Link>
        </Only>
      </PageHeading>
      <Loaded query={useProjects()}>{(projects) => <ProjectList projects={projects} />}</Loaded>
    </>
  );
}

function ProjectList({ projects }: { projects: ProjectStatus[] }): ReactNode {
  // Only the administrator sees all the projects that the hosts are shared among.
  const showsShares = useMay()('administrator') && projects.length > 1;
  if (projects.length === 0) {
    return <Empty title="You are in no project">Ask a project’s owner for an invitation.</Empty>;
  }
  return (
    <>
      <ul className="projects" aria-label="Projects">
        {projects.map((each) => (
          <ProjectCard
            key={each.slug}
            project={each}
            share={showsShares ? each.share : undefined}
          />
        ))}
      </ul>
      <p className="soft">
        Each project has its own page for volunteers, its own bags and its own people. Those that
        have work share the hosts in proportion to their tickets.
      </p>
    </>
  );
}

function ProjectCard({ project, share }: { project: ProjectStatus; share?: number }): ReactNode {
  const { slug, name, description, runBy, runningBags, tickets, computeSeconds } = project;
  const role = use(SessionContext).account?.projects.find((each) => each.slug === slug)?.role;
  return (
    <li className="card">
      <div className="spread">
        <h2>
          <Link href={`/projects/${slug}`}>{name}</Link>
        </h2>
        {runningBags > 0 ? (
          <Badge tone="busy">{countOf(runningBags, 'running bag')}</Badge>
        ) : (
          <Badge tone="quiet">Idle</Badge>
        )}
      </div>
      <p className="soft">
        <code>{slug}</code>
        {runBy && ` · ${runBy}`}
      </p>
      <p className="about">
        {description || <span className="soft">It does not say yet what its science is.</span>}
      </p>
      {share !== undefined && <Meter label={`Share of the hosts for ${name}`} value={share} />}
      <p className="spread soft">
        <span>
          {role && `${ROLES[role].name} · `}
          {countOf(tickets, 'ticket')}
          {share !== undefined && ` · ${Math.round(100 * share)}% of the hosts`}
        </span>
        {computeSeconds > 0 && <span>{formatDuration(1000 * computeSeconds)} computed</span>}
      </p>
    </li>
  );
}
