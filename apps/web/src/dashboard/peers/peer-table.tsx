import type { PeerStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Badge } from '../../design/badge.tsx';
import { countOf } from '../../design/numbers.ts';
import type { Tone } from '../../design/tone.ts';
import { Table } from '../layout/table.tsx';

const states: Record<PeerStatus['state'], { label: string; tone: Tone }> = {
  'needs-key': { label: 'Needs its key', tone: 'quiet' },
  unreachable: { label: 'Unreachable', tone: 'bad' },
  overdrawn: { label: 'Overdrawn', tone: 'bad' },
  idle: { label: 'Idle', tone: 'good' },
  'wants-hosts': { label: 'Wants hosts', tone: 'busy' },
};

function coreTime(seconds: number): string {
  const [unit, size] =
    seconds < 120 ? ['second', 1] : seconds < 7200 ? ['minute', 60] : ['hour', 3600];
  return (seconds / size).toLocaleString('en-US', {
    style: 'unit',
    unit,
    maximumFractionDigits: 1,
  });
}

type Props = { peers: PeerStatus[]; onChoose: (name: string) => void };

export function PeerTable({ peers, onChoose }: Props): ReactNode {
  return (
    <section className="card stack">
      <Table label="Peers">
        <thead>
          <tr>
            <th>Peer</th>
            <th>State</th>
            <th className="number">Balance</th>
            <th className="number">Received</th>
            <th className="number">Given</th>
            <th className="number">Delivered</th>
            <th>Terms</th>
          </tr>
        </thead>
        <tbody>
          {peers.map((peer) => (
            <tr key={peer.name}>
              <th scope="row">
                {peer.name}
                <p className="soft">{peer.policy}</p>
              </th>
              <td>
                <Badge tone={states[peer.state].tone}>{states[peer.state].label}</Badge>
                <p className="soft">
                  {peer.problem ??
                    `${countOf(peer.hostsBorrowed, 'host')} borrowed, ${peer.hostsLent} lent`}
                </p>
              </td>
              <td className="number">{coreTime(peer.balanceSeconds)}</td>
              <td className="number">{coreTime(peer.receivedSeconds)}</td>
              <td className="number">{coreTime(peer.givenSeconds)}</td>
              <td className="number">{coreTime(peer.deliveredSeconds)}</td>
              <td>
                <button
                  type="button"
                  className="button"
                  aria-label={`Change ${peer.name}`}
                  onClick={() => onChoose(peer.name)}
                >
                  Change
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p className="soft">
        The balance is what this server owes the peer, and idle hosts go first to the peer that is
        owed most. Received and given count accepted work, as time on a typical laptop’s core.
        Delivered counts all the results that the peer was sent, accepted or not.
      </p>
    </section>
  );
}
