import type { ReactNode } from 'react';
import { START } from '../../volunteer/start-link.ts';
import { CopyButton } from '../layout/copy-button.tsx';
import { useVolunteerPath } from './volunteer-link.tsx';

/** The two ways in which a scientist can finish a bag with no other volunteer. */
export function OwnHost({ project }: { project: string }): ReactNode {
  const path = useVolunteerPath(project);
  const command = `tabgrid host ${location.origin}`;
  return (
    <section className="card halves own-host" aria-label="Compute it yourself">
      <div className="stack">
        <h2>Use this browser</h2>
        <p className="soft">
          It is signed in, so its results need no second vote. It computes in a new tab until you
          press Stop there.
        </p>
        <div className="row">
          <a
            className="button primary"
            href={path + START}
            target="_blank"
            referrerPolicy="same-origin"
            rel="noopener"
          >
            Compute in this browser
          </a>
        </div>
      </div>
      <div className="stack">
        <h2>Use a terminal</h2>
        <p className="soft">
          On the server’s machine this signs in by itself. On another, give your token too:{' '}
          <code>tabgrid host URL --token TOKEN</code>.
        </p>
        <div className="row">
          <code>{command}</code>
          <CopyButton text={command} label="Copy command" />
        </div>
      </div>
    </section>
  );
}
