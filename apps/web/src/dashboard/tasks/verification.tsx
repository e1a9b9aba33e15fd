import type { Verification as Verified } from '@tabgrid/core';
import type { ReactNode } from 'react';
import { countOf } from '../../design/numbers.ts';

const names = new Intl.ListFormat('en-GB');

function reasonOf({ by, hosts }: Verified): string {
  const [host] = hosts;
  return {
    agreement: `Accepted because hosts ${names.format(hosts.map(String))} agreed independently.`,
    'trusted-host': `Accepted because host ${host} is trusted.`,
    reputation: `Accepted with no second vote, because host ${host}’s owner is proven.`,
    none: `Accepted from host ${host} with no second vote, as the bag asks for none.`,
  }[by];
}

export function Verification({ of }: { of: Verified }): ReactNode {
  return (
    <p>
      {reasonOf(of)} {of.dissents > 0 && `${countOf(of.dissents, 'result')} differed.`}
    </p>
  );
}
