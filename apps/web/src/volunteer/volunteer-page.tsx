import type { ReactNode } from 'react';
import { Brand } from '../design/brand.tsx';
import type { Host } from '../host/index.ts';
import { HostPanel } from './host-panel.tsx';
import { ProjectProgress } from './project-progress.tsx';

export function VolunteerPage({ host }: { host: Host }): ReactNode {
  return (
    <div className="page">
      <header className="masthead">
        <Brand />
        <a href="/dashboard" className="soft" target="_blank" rel="noopener">
          Scientist’s dashboard
        </a>
      </header>
      <main className="volunteer">
        <div className="invitation stack">
          <h1>Lend this tab to science</h1>
          <p>
            This project has split a large calculation into small tasks. Your browser can work on
            them in a sandbox while the page is open, with nothing to install and no account.
          </p>
        </div>
        <div className="panels stack">
          <HostPanel host={host} />
          <ProjectProgress />
        </div>
        <dl className="terms stack">
          <div>
            <dt>You decide when</dt>
            <dd>
              Nothing runs until you start it. It then carries on whenever this page is open, until
              you stop it.
            </dd>
          </div>
          <div>
            <dt>The code runs in a sandbox</dt>
            <dd>
              Tasks are written by this project’s scientists, or by a partner’s if you allow that.
              They cannot reach the network, your files or your other tabs.
            </dd>
          </div>
          <div>
            <dt>It uses power and some data</dt>
            <dd>
              The cores you lend run flat out, so expect a warm device and a shorter battery life.
              The server gets the results, your kind of browser and its speed.
            </dd>
          </div>
        </dl>
      </main>
    </div>
  );
}
