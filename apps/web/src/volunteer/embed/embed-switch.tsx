import type { ReactNode } from 'react';
import { Notice } from '../../design/notice.tsx';
import { MainSwitch } from '../computer/switches.tsx';
import type { Lending } from '../lending.ts';
import { OtherProjects } from '../project/other-projects.tsx';
import type { ProjectState } from '../project/use-project.ts';
import { usePlainSight } from './use-plain-sight.ts';

const CONSENT = 'It uses your processor and power until you stop it or leave this page.';

/** Start, for a visitor who knows which project asks and who means the click. */
export function EmbedSwitch({ state, ...lending }: Lending & { state: ProjectState }): ReactNode {
  const { project, trouble } = state;
  const [sight, watch] = usePlainSight();
  const isStopped = lending.view.status === 'stopped';

  // The browser reports a cookie bar on the frame's edge just as it does a decoy over the button. So
  // the visitor is then asked in the browser's own dialog, which no site can cover or answer.
  function start(): void {
    const others = project?.otherProjects ? ' and the other projects on its server' : '';
    const question = `Lend this computer to “${project?.name}”${others}? ${CONSENT}`;
    if (sight === 'plain' || confirm(question)) lending.host.start();
  }

  return (
    <>
      {project && <OtherProjects project={project} />}
      <MainSwitch {...lending} ref={watch} barred={!project || sight === 'away'} onStart={start} />
      {isStopped && <p className="soft">{CONSENT}</p>}
      {isStopped && !project && trouble && (
        <Notice tone="bad">
          The project cannot be reached, so it cannot be started yet. Trying again…
        </Notice>
      )}
      {isStopped && project && sight === 'obscured' && (
        <Notice tone="quiet">
          This site covers or fades a part of this box, so your browser will ask you to confirm.
        </Notice>
      )}
    </>
  );
}
