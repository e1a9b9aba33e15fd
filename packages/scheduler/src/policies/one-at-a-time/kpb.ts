// K-Percent Best (the desktop grid survey): MCT among the k% fastest cores that may run the task,
// and at least one. A core that is taken up for long, as by another bag, is not counted.
import { Refusal } from '@tabgrid/core';
import { KPB_PERCENT, kpb as planner } from '../../planners/kpb.ts';
import type { Policy } from '../../policy.ts';
import { patienceMs } from '../outlook.ts';
import { readParameters } from '../parameters.ts';
import { planned } from '../planned.ts';

function kpbOf(name: string, percent: number): Policy {
  const policy = planned({
    name,
    summary: `As mct, on the fastest ${percent}% of cores only (kpb:K for K%): for sparing slow hosts.`,
    choosy: true,
    planner({ expected, ready }, _hosts, at) {
      const limitMs = patienceMs(at);
      const withinReach = expected.map((times) => {
        const near = times.map((time, core) =>
          (ready[core] ?? 0) <= limitMs ? time : Number.POSITIVE_INFINITY,
        );
        return near.some(Number.isFinite) ? near : times;
      });
      return planner(percent)({ expected: withinReach, ready });
    },
  });
  return { ...policy, withParameters };
}

function withParameters(text: string): Policy {
  const [percent = 0] = readParameters(text, 1) ?? [];
  if (percent >= 1 && percent <= 100) return kpbOf(`kpb:${percent}`, percent);
  throw new Refusal(
    `"kpb:${text}" is not a policy. Write kpb:K, where K is a whole percentage from 1 to 100, as in kpb:30.`,
  );
}

export const kpb = kpbOf('kpb', KPB_PERCENT);
