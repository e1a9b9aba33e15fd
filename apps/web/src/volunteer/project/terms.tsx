import type { ReactNode } from 'react';
import { countOf } from '../../design/numbers.ts';

type Props = { otherProjects?: number; embedded?: boolean };

/** What a volunteer agrees to by starting, on the project's page and in the embed alike. */
export function Terms({ otherProjects = 0, embedded }: Props): ReactNode {
  const others = ` and those of the ${countOf(otherProjects, 'other project')} on its server`;
  return (
    <dl className="terms stack">
      <div>
        <dt>You decide when</dt>
        <dd>
          Nothing runs until you start it. It then carries on{' '}
          {embedded
            ? 'until you stop it or leave this page.'
            : 'whenever this page is open, in the background too, until you stop it.'}
        </dd>
      </div>
      <div>
        <dt>The code runs in a sandbox</dt>
        <dd>
          Tasks are written by this project’s scientists{otherProjects > 0 && others}. They cannot
          reach the network, your files or your other tabs.
        </dd>
      </div>
      <div>
        <dt>It uses power and some data</dt>
        <dd>
          Expect a warm device and a shorter battery life. The server gets the results, your kind of
          browser and its speed.
        </dd>
      </div>
    </dl>
  );
}
