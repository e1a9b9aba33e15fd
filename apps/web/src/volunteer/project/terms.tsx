import type { ReactNode } from 'react';

type Props = { otherProjects?: number; embedded?: boolean };

/** What a volunteer agrees to by starting, on the project's page and in the embed alike. */
export function Terms({ otherProjects = 0, embedded }: Props): ReactNode {
  const others = otherProjects === 1 ? 'one other project' : `${otherProjects} other projects`;
  const authors = otherProjects > 0 ? `this project and ${others} on its server` : 'this project';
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
          Tasks are written by the scientists of {authors}
          {embedded || ', or of a partner if you allow that'}. They cannot reach the network, your
          files or your other tabs.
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
