import type { ProjectStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Invitations } from '../accounts/invitations.tsx';
import { Members } from '../accounts/members.tsx';
import { useProjects } from '../api/queries.ts';
import { VolunteerLink } from '../hosts/volunteer-link.tsx';
import { Empty } from '../layout/empty.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { useMay } from '../session/access.tsx';
import { useChoice } from './chosen-project.tsx';
import { Ending } from './ending.tsx';
import { ProjectForm } from './project-form.tsx';
import { Webhook } from './webhook.tsx';
import './projects.css';

const above = <Link href="/projects">Projects</Link>;

export function NewProjectPage(): ReactNode {
  return (
    <>
      <PageHeading title="New project" above={above} />
      <ProjectForm />
    </>
  );
}

export function ProjectPage({ slug }: { slug: string }): ReactNode {
  return (
    <Loaded query={useProjects()}>
      {(projects) => {
        const project = projects.find((each) => each.slug === slug);
        if (project) return <Project project={project} />;
        return (
          <Empty title="There is no such project, or you are not in it">
            <Link href="/projects">See your projects</Link>
          </Empty>
        );
      }}
    </Loaded>
  );
}

function Project({ project }: { project: ProjectStatus }): ReactNode {
  const { slug, name, description, runBy } = project;
  const isOwner = useMay()('owner', slug);
  const [, choose] = useChoice();
  return (
    <>
      <PageHeading title={name} above={above}>
        <Link href="/" className="button" onClick={() => choose(slug)}>
          See its bags
        </Link>
      </PageHeading>
      {isOwner ? (
        <ProjectForm project={project} />
      ) : (
        <section className="card stack">
          <h2>What volunteers see</h2>
          <p className="about">{description || 'It does not say yet what its science is.'}</p>
          {runBy && <p className="soft">Run by {runBy}</p>}
        </section>
      )}
      {isOwner && <Webhook slug={slug} />}
      <Members slug={slug} />
      {isOwner && <Invitations slug={slug} />}
      <VolunteerLink project={slug} />
      <Ending project={project} />
    </>
  );
}
