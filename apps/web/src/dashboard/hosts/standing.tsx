import type { HostStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Badge } from '../../design/badge.tsx';
import { formatCount } from '../../design/numbers.ts';
import type { Tone } from '../../design/tone.ts';

const looks: Record<HostStatus['owner']['standing'], [label: string, tone: Tone]> = {
  new: ['New', 'quiet'],
  proven: ['Proven', 'good'],
  caught: ['Caught', 'bad'],
};

export function Standing({ host: { trusted, owner } }: { host: HostStatus }): ReactNode {
  if (trusted) return <Badge tone="good">Trusted</Badge>;
  const [label, tone] = looks[owner.standing];
  return (
    <>
      <Badge tone={tone}>{label}</Badge>
      <p className="soft">
        {formatCount(owner.passes)} passed
        {owner.strikes > 0 && `, ${formatCount(owner.strikes)} wrong`}
      </p>
    </>
  );
}
