import type { Federation } from '@tabgrid/simulator';
import { max } from 'd3-array';
import type { ReactNode } from 'react';
import { Table } from '../layout/table.tsx';
import { Bars } from './charts/bars.tsx';
import type { Sharing } from './experiment.ts';
import { formatMean, formatSeconds } from './format.ts';

type Server = Sharing['servers'][number];

const orNone = (seconds: number): string => (seconds > 0 ? formatSeconds(seconds) : 'none');

const COLUMNS: Record<string, (server: Server) => string> = {
  Makespan: ({ makespan }) => formatSeconds(makespan),
  Alone: ({ alone }) => (alone === undefined ? '–' : formatSeconds(alone)),
  Received: ({ received }) => orNone(received),
  Given: ({ given }) => orNone(given),
  'Wrong results accepted': ({ wrongAccepted }) => formatMean(wrongAccepted),
};

type Props = { heading: ReactNode; federation: Federation; sharings: Sharing[] };

export function SharingFindings({ heading, federation, sharings }: Props): ReactNode {
  const all = sharings.flatMap(({ servers }) => servers);
  const most = max(all, ({ makespan, alone = 0 }) => Math.max(makespan, alone));
  return (
    <>
      <section className="card stack lab-figures">
        {heading}
        <Table label="Figures" takesFocus>
          <thead>
            <tr>
              <th>Policy</th>
              <th>Server</th>
              {Object.keys(COLUMNS).map((name) => (
                <th key={name} className="number">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          {sharings.map(({ policy, servers }) => (
            <tbody key={policy}>
              {[...servers.entries()].map(([at, server]) => (
                <tr key={at}>
                  {at === 0 && (
                    <th scope="rowgroup" rowSpan={servers.length}>
                      {policy}
                    </th>
                  )}
                  <th scope="row">{server.name}</th>
                  {Object.entries(COLUMNS).map(([name, show]) => (
                    <td key={name} className="number">
                      {show(server)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </Table>
        <p className="soft">
          The servers lend hosts by the rule {federation.sharing}. A server's makespan runs from its
          own submission to its last result. Alone is its makespan if no server lends. Received and
          Given are the work that peers did for it, and that it did for them.
          {all.some(({ alone }) => alone === undefined) &&
            ' A dash means that without lending, at least one of the bags does not finish.'}
        </p>
      </section>
      <section className="card stack">
        <div className="spread">
          <h2>What lending gains</h2>
          <p className="soft">Makespan with lending (bar) / alone (outline)</p>
        </div>
        <div className="lab-bars">
          {sharings.map(({ policy, servers }) => (
            <div key={policy}>
              <h3>{policy}</h3>
              <Bars
                label={`Makespans under ${policy}`}
                most={most}
                rows={servers.map(({ name, makespan, alone }) => ({
                  name,
                  value: makespan,
                  outline: alone,
                  text: [makespan, alone ?? []].flat().map(formatSeconds).join(' / '),
                }))}
              />
            </div>
          ))}
        </div>
      </section>
    </>
  );
}
