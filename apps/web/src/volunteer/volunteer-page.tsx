import type { ReactNode } from 'react';
import { Brand } from '../design/brand.tsx';
import type { Host } from '../host/index.ts';
import { Community } from './community/community.tsx';
import { HostPanel } from './computer/host-panel.tsx';
import { useIsRunning } from './lending.ts';
import { EmbedOffer } from './project/embed-offer.tsx';
import { Introduction } from './project/introduction.tsx';
import { ProjectProgress } from './project/project-progress.tsx';
import { Terms } from './project/terms.tsx';
import { useProject } from './project/use-project.ts';
import { SettingsPanel } from './settings/settings-panel.tsx';

export function VolunteerPage({ host, slug }: { host: Host; slug?: string }): ReactNode {
  const state = useProject(host, slug);
  const { project } = state;
  // The page of a project that has gone offers no Start, but a host that computes keeps its Stop.
  const running = useIsRunning(host);
  return (
    <div className="page">
      <header className="masthead">
        <Brand />
        <div className="spread">
          <a
            href="/manual/volunteer/volunteering.html"
            className="soft"
            target="_blank"
            rel="noopener"
          >
            Help
          </a>
          <a href="/dashboard" className="soft" target="_blank" rel="noopener">
            Scientist’s dashboard
          </a>
        </div>
      </header>
      <main className="volunteer">
        <Introduction {...state} />
        {(running || state.trouble !== 'unknown') && (
          <>
            <div className="panels stack">
              <HostPanel host={host} state={state} />
              <SettingsPanel host={host} project={project} />
            </div>
            <div className="story stack">
              <ProjectProgress {...state} />
              <Community host={host} />
              <Terms otherProjects={project?.otherProjects} />
              {project && <EmbedOffer project={project} />}
            </div>
          </>
        )}
      </main>
    </div>
  );
}
