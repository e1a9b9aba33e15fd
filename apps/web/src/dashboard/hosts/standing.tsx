import type { HostStatus } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { Badge } from '../../design/badge.tsx';
import { formatCount } from '../../design/numbers.ts';
import type { Tone } from '../../design/tone.ts';

const looks: Record<HostStatus['owner']['standing'], [label: string, tone: Tone]> = {
  new: ['New', 'quiet'],
  proven: ['Proven', 'good'],
  caught: ['Caught', 'bad'],
  banned: ['Banned', 'bad'],
};

export function Standing({ host: { trusted, trustedIn, owner } }: { host: HostStatus }): ReactNode {
  const [label, tone] = looks[owner.standing];
  const isTrusted = owner.standing !== 'banned' && (trusted || trustedIn.length > 0);
  return (
    <>
      {isTrusted ? (
        <Badge tone="good">Trusted{!trusted && ` in ${trustedIn.join(', ')}`}</Badge>
      ) : (
        <Badge tone={tone}>{label}</Badge>
      )}
      <p className="soft">
        {formatCount(owner.passes)} passed
        {owner.strikes > 0 && `, ${formatCount(owner.strikes)} wrong`}
      </p>
    </>
  );
}
