import type { ProjectSummary } from '@tabgrid/core';
import prettyMs from 'pretty-ms';
import type { ReactNode } from 'react';
import { formatCount } from '../../design/numbers.ts';
import { nameOf, type ProjectState } from './use-project.ts';

export const INVITATION = 'Lend this tab to science';
const UNDESCRIBED =
  'This project has split a large calculation into small tasks. Your browser can work on them ' +
  'while the page is open, with nothing to install and no account.';

/** What the science is, who runs it and how far it has come. */
export function Introduction({ project, trouble }: ProjectState): ReactNode {
  const name = nameOf(project);
  if (trouble === 'unknown') {
    return (
      <div className="invitation stack">
        <h1>There is no such project</h1>
        <p className="description">
          Check the address, or see <a href="/">this server’s first project</a>.
        </p>
      </div>
    );
  }
  return (
    <div className="invitation stack">
      <div className="stack heading">
        {name && <p className="eyebrow">{INVITATION}</p>}
        <h1>{name ?? INVITATION}</h1>
        {project?.runBy && (
          <p>
            Run by <strong>{project.runBy}</strong>
          </p>
        )}
      </div>
      <p className="description">{project?.description || UNDESCRIBED}</p>
      {project?.findings && (
        <section className="stack heading" aria-label="Findings">
          <h2>What volunteers have found</h2>
          <p className="description">{project.findings}</p>
        </section>
      )}
      {project && <Totals {...project} />}
    </div>
  );
}

function Totals({ tasksDone, computeMs, hosts }: ProjectSummary): ReactNode {
  const time = prettyMs(computeMs, { verbose: true, unitCount: 1, secondsDecimalDigits: 0 });
  const totals = {
    'Tasks done': formatCount(tasksDone),
    'Time given': computeMs < 1000 ? '0 seconds' : time,
    'Online now': formatCount(hosts),
  };
  return (
    <dl className="totals">
      {Object.entries(totals).map(([term, value]) => (
        <div key={term}>
          <dt className="soft">{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
