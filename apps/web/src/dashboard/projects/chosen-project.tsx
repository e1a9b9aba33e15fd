// The project that this browser is looking at. With none, it looks at all of the person's.
import type { ProjectStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import useLocalStorageState from 'use-local-storage-state';
import { useLocation } from 'wouter';
import { useProjects } from '../api/queries.ts';
import { useMay } from '../session/access.tsx';

export function useChoice(): [slug: string, choose: (slug: string) => void] {
  const [slug, choose] = useLocalStorageState('tabgrid-project', { defaultValue: '' });
  return [slug, choose];
}

export function useChosenProject(): ProjectStatus | undefined {
  const projects = useProjects().data ?? [];
  const [chosen] = useChoice();
  return projects.length === 1 ? projects[0] : projects.find(({ slug }) => slug === chosen);
}

/** The projects that a new bag may go in, the chosen one first. */
export function useWorkplaces(): ProjectStatus[] {
  const may = useMay();
  const [chosen] = useChoice();
  return (useProjects().data ?? [])
    .filter(({ slug }) => may('member', slug))
    .sort((a, b) => Number(b.slug === chosen) - Number(a.slug === chosen));
}

export function ProjectSwitcher(): ReactNode {
  const projects = useProjects().data ?? [];
  const chosen = useChosenProject();
  const [, choose] = useChoice();
  const [location, navigate] = useLocation();
  if (projects.length < 2) return null;

  function switchTo(slug: string): void {
    choose(slug);
    if (location.startsWith('/projects')) navigate(slug ? `/projects/${slug}` : '/projects');
    else if (/^\/bags\/\d/.test(location)) navigate('/');
  }

  return (
    <div className="field switcher">
      <select
        aria-label="Switch project"
        value={chosen?.slug ?? ''}
        onChange={({ target }) => switchTo(target.value)}
      >
        <option value="">All projects</option>
        {projects.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
