import type { NewProject, ProjectStatus } from '@tabgrid/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { FormEvent, ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { countOf } from '../../design/numbers.ts';
import { useProjects } from '../api/queries.ts';
import { request } from '../api/request.ts';
import { Field } from '../layout/field.tsx';
import { Loaded } from '../layout/loaded.tsx';
import { PageHeading } from '../layout/page-heading.tsx';
import { TICKETS_INPUT } from './tickets.tsx';

export function ProjectsPage(): ReactNode {
  return (
    <>
      <PageHeading title="Projects" />
      <p className="soft">
        Projects that have work share the hosts in proportion to their tickets.
      </p>
      <Loaded query={useProjects()}>
        {(projects) => projects.map((each) => <ProjectForm key={each.slug} project={each} />)}
      </Loaded>
      <ProjectForm />
    </>
  );
}

/** Changes `project`, or with none adds one. */
function ProjectForm({ project }: { project?: ProjectStatus }): ReactNode {
  const queryClient = useQueryClient();
  const save = useMutation({
    mutationFn: ({ slug, ...settings }: NewProject) =>
      project
        ? request('PATCH', `/projects/${project.slug}`, settings)
        : request('POST', '/projects', { slug, ...settings }),
    onSuccess: () => queryClient.invalidateQueries(),
  });

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = Object.fromEntries(new FormData(form));
    const settings = { ...fields, tickets: Number(fields.tickets) } as NewProject;
    save.mutate(settings, { onSuccess: () => project ?? form.reset() });
  }

  return (
    <form className="card stack" onSubmit={submit} aria-label={project?.name ?? 'New project'}>
      <h2>{project?.name ?? 'New project'}</h2>
      {project ? (
        <p className="soft">
          {project.slug} · {countOf(project.runningBags, 'running bag')}
        </p>
      ) : (
        <Field label="Slug" hint="Its name in addresses and commands, such as protein-folding.">
          {(control) => <input {...control} type="text" name="slug" required />}
        </Field>
      )}
      <div className="halves">
        <Field label="Name">
          {(control) => (
            <input {...control} type="text" name="name" required defaultValue={project?.name} />
          )}
        </Field>
        <Field label="Run by">
          {(control) => (
            <input {...control} type="text" name="runBy" defaultValue={project?.runBy} />
          )}
        </Field>
      </div>
      <Field label="What the science is" hint="Volunteers see this, the name and who runs it.">
        {(control) => (
          <textarea {...control} name="description" rows={3} defaultValue={project?.description} />
        )}
      </Field>
      <Field label="Tickets">
        {(control) => (
          <input {...control} {...TICKETS_INPUT} defaultValue={project?.tickets ?? 1} />
        )}
      </Field>
      {save.error && <Notice tone="bad">{save.error.message}</Notice>}
      <div className="row">
        <button type="submit" className="button primary" disabled={save.isPending}>
          {project ? 'Save' : 'Add project'}
        </button>
        <span role="status">{save.isSuccess && 'Saved.'}</span>
      </div>
    </form>
  );
}
