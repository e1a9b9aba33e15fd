import type { ProjectChanges, ProjectStatus } from '@tabgrid/core';
import { useQueryClient } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { Notice } from '../../design/notice.tsx';
import { api } from '../api/client.ts';
import { keyOfRead } from '../api/reads.ts';
import { useEdit } from '../api/use-edit.ts';
import { Field } from '../layout/field.tsx';
import { TextField } from '../layout/text-field.tsx';
import { Only } from '../session/access.tsx';
import { useChoice } from './chosen-project.tsx';
import { TICKETS_INPUT } from './tickets.tsx';

type Fields = Record<keyof ProjectChanges, string>;

function fieldsOf(project: Partial<ProjectStatus> = {}): Fields {
  const { slug = '', name = '', runBy = '', description = '', findings = '' } = project;
  const { tickets = 1, embedSites = [] } = project;
  const texts = { slug, name, runBy, description, findings };
  return { ...texts, tickets: String(tickets), embedSites: embedSites.join('\n') };
}

function changesOf({ tickets, embedSites, ...texts }: Partial<Fields>): ProjectChanges {
  return {
    ...texts,
    tickets: tickets ? Number(tickets) : undefined,
    embedSites: embedSites?.split(/[\s,]+/).filter(Boolean),
  };
}

/** Changes `project`, or with none adds one. */
export function ProjectForm({ project }: { project?: ProjectStatus }): ReactNode {
  const queryClient = useQueryClient();
  const [, navigate] = useLocation();
  const [chosen, choose] = useChoice();
  const edit = useEdit({
    stored: fieldsOf(project),
    async reread() {
      if (!project) return fieldsOf();
      const latest = (await api.listProjects()).find(({ slug }) => slug === project.slug);
      return latest && fieldsOf(latest);
    },
    async save(changes, all) {
      const body = changesOf(changes);
      const { slug } = await (project
        ? api.changeProject({ slug: project.slug, body })
        : api.addProject({ body: { ...body, slug: all.slug } }));
      const lists = ['getSession', 'getProjectSummary', 'listProjects'] as const;
      await Promise.all(
        lists.map((list) => queryClient.invalidateQueries({ queryKey: keyOfRead(list) })),
      );
      if (chosen === project?.slug) choose(slug);
      navigate(`/projects/${slug}`, { replace: true });
    },
  });
  const { control: field } = edit;

  return (
    <form className="card stack" onSubmit={edit.submit} aria-label="Settings">
      <h2>What volunteers see</h2>
      <div className="halves">
        <TextField label="Name" {...field('name')} required />
        <TextField label="Who runs it" {...field('runBy')} maxLength={200} />
      </div>
      <Field
        label="What the science is"
        hint="A few plain sentences: the question, and why it matters."
      >
        {(control) => (
          <textarea {...control} className="prose" {...field('description')} rows={4} />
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
            {...field('findings')}
            rows={3}
            maxLength={4000}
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
            {...field('embedSites')}
            rows={2}
            autoCapitalize="none"
            spellCheck={false}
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
          {...field('slug')}
          required
          pattern="[a-z][a-z0-9\-]{0,39}"
          title="Up to 40 small letters, digits and dashes, from a letter"
          autoCapitalize="none"
        />
        <Only as="administrator">
          <TextField
            label="Tickets"
            hint="Its share of the hosts, beside the other projects that have work."
            {...TICKETS_INPUT}
            {...field('tickets')}
          />
        </Only>
      </div>
      {edit.error && <Notice tone="bad">{edit.error.message}</Notice>}
      <div className="row">
        <button type="submit" className="button primary" disabled={edit.isSaving}>
          {project ? 'Save' : 'Create project'}
        </button>
        <span className="soft" role="status">
          {edit.isSaved && 'Saved.'}
        </span>
      </div>
    </form>
  );
}
