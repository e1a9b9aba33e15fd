import type { ProjectChanges, ProjectStatus } from '@tabgrid/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { keyOfRead } from '../api/reads.ts';
import { Field } from '../layout/field.tsx';
import { onSubmit } from '../layout/on-submit.ts';
import { TextField } from '../layout/text-field.tsx';
import { Only } from '../session/access.tsx';
import { useChoice } from './chosen-project.tsx';
import { TICKETS_INPUT } from './tickets.tsx';

/** Changes `project`, or with none adds one. */
export function ProjectForm({ project }: { project?: ProjectStatus }): ReactNode {
  const queryClient = useQueryClient();
  const [, navigate] = useLocation();
  const [chosen, choose] = useChoice();
  const save = useMutation({
    mutationFn: (body: ProjectChanges) =>
      project
        ? api.changeProject({ slug: project.slug, body })
        : api.addProject({ body: { slug: '', ...body } }),
    async onSuccess({ slug }) {
      const lists = ['getSession', 'getProjectSummary', 'listProjects'] as const;
      await Promise.all(
        lists.map((list) => queryClient.invalidateQueries({ queryKey: keyOfRead(list) })),
      );
      if (chosen === project?.slug) choose(slug);
      navigate(`/projects/${slug}`, { replace: true });
    },
  });
  const submit = onSubmit(({ tickets, embedSites = '', ...texts }) =>
    save.mutate({
      ...texts,
      tickets: tickets ? Number(tickets) : undefined,
      embedSites: embedSites.split(/[\s,]+/).filter(Boolean),
    }),
  );

  return (
    <form className="card stack" onSubmit={submit} onChange={save.reset} aria-label="Settings">
      <h2>What volunteers see</h2>
      <div className="halves">
        <TextField label="Name" name="name" required defaultValue={project?.name} />
        <TextField label="Who runs it" name="runBy" maxLength={200} defaultValue={project?.runBy} />
      </div>
      <Field
        label="What the science is"
        hint="A few plain sentences: the question, and why it matters."
      >
        {(control) => (
          <textarea
            {...control}
            className="prose"
            name="description"
            rows={4}
            defaultValue={project?.description}
          />
        )}
      </Field>
      <Field
        label="What their work has found"
        hint="Volunteers read it on the project’s page. Add to it as results come in."
      >
        {(control) => (
          <textarea
            {...control}
            className="prose"
            name="findings"
            rows={3}
            maxLength={4000}
            defaultValue={project?.findings}
          />
        )}
      </Field>
      <Field
        label="Sites that may embed it"
        hint="One a line, such as https://lab.example.org. List only sites that you trust to ask their visitors fairly."
      >
        {(control) => (
          <textarea
            {...control}
            className="prose"
            name="embedSites"
            rows={2}
            autoCapitalize="none"
            spellCheck={false}
            defaultValue={project?.embedSites.join('\n')}
          />
        )}
      </Field>
      <div className="halves">
        <TextField
          label="Slug"
          hint={
            project
              ? 'Its name in links and commands. Links with the old one stop working.'
              : 'Its name in links and commands, such as protein-folding.'
          }
          name="slug"
          required
          pattern="[a-z][a-z0-9\-]{0,39}"
          title="Up to 40 small letters, digits and dashes, from a letter"
          autoCapitalize="none"
          defaultValue={project?.slug}
        />
        <Only as="administrator">
          <TextField
            label="Tickets"
            hint="Its share of the hosts, beside the other projects that have work."
            {...TICKETS_INPUT}
            defaultValue={project?.tickets ?? 1}
          />
        </Only>
      </div>
      {save.error && <Notice tone="bad">{save.error.message}</Notice>}
      <div className="row">
        <button type="submit" className="button primary" disabled={save.isPending}>
          {project ? 'Save' : 'Create project'}
        </button>
        <span className="soft" role="status">
          {save.isSuccess && 'Saved.'}
        </span>
      </div>
    </form>
  );
}
