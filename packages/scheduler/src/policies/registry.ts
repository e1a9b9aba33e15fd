import { Refusal } from '@tabgrid/core';
import type { Policy } from '../policy.ts';
import { dynamicFpltf } from './batch/dynamic-fpltf.ts';
import { fpltf } from './batch/fpltf.ts';
import { maxMin } from './batch/max-min.ts';
import { minMin } from './batch/min-min.ts';
import { psm } from './batch/psm.ts';
import { rasa } from './batch/rasa.ts';
import { sortMedian } from './batch/sort-median.ts';
import { sufferage } from './batch/sufferage.ts';
import { xsufferage } from './batch/xsufferage.ts';
import { mctLrc, mrcEct } from './deadlines/primary-backup.ts';
import { costModel } from './economy/cost-model.ts';
import { multiCriteria } from './economy/multi-criteria.ts';
import { nimrodCost } from './economy/nimrod-cost.ts';
import { nimrodNone } from './economy/nimrod-none.ts';
import { nimrodTime } from './economy/nimrod-time.ts';
import { storageAffinity } from './no-knowledge/storage-affinity.ts';
import { wq } from './no-knowledge/wq.ts';
import { wqr } from './no-knowledge/wqr.ts';
import { deadlineFirst } from './one-at-a-time/deadline-first.ts';
import { dfts } from './one-at-a-time/dfts.ts';
import { exclPred } from './one-at-a-time/excl-pred.ts';
import { exclPredChkpt } from './one-at-a-time/excl-pred-chkpt.ts';
import { exclSpeed } from './one-at-a-time/excl-speed.ts';
import { ftsa } from './one-at-a-time/ftsa.ts';
import { kpb } from './one-at-a-time/kpb.ts';
import { mct } from './one-at-a-time/mct.ts';
import { met } from './one-at-a-time/met.ts';
import { olb } from './one-at-a-time/olb.ts';
import { priCr } from './one-at-a-time/pri-cr.ts';
import { priCrWait } from './one-at-a-time/pri-cr-wait.ts';
import { priHistory } from './one-at-a-time/pri-history.ts';
import { rtsa } from './one-at-a-time/rtsa.ts';
import { switching } from './one-at-a-time/switching.ts';
import { cpop } from './workflow/cpop.ts';
import { dcp } from './workflow/dcp.ts';
import { expeditious } from './workflow/expeditious.ts';
import { heft } from './workflow/heft.ts';
import { sheft } from './workflow/sheft.ts';
import { wqrPsm } from './wqr-psm/wqr-psm.ts';

/** The default comes first. */
export const policies: readonly Policy[] = [
  wqrPsm,
  wq,
  wqr,
  storageAffinity,
  olb,
  met,
  mct,
  switching,
  kpb,
  priCr,
  priCrWait,
  priHistory,
  exclSpeed,
  exclPred,
  exclPredChkpt,
  rtsa,
  deadlineFirst,
  dfts,
  ftsa,
  minMin,
  maxMin,
  rasa,
  sufferage,
  xsufferage,
  fpltf,
  dynamicFpltf,
  sortMedian,
  psm,
  heft,
  cpop,
  sheft,
  dcp,
  expeditious,
  mrcEct,
  mctLrc,
  nimrodTime,
  nimrodCost,
  nimrodNone,
  costModel,
  multiCriteria,
];

const byName = new Map([...policies.map((policy) => [policy.name, policy] as const), ['fcfs', wq]]);

/** The name may carry parameters, as in `kpb:30`. The policy's own `name` is the one to store. */
export function policyNamed(name: string): Policy {
  return byName.get(name) ?? parse(name);
}

function parse(name: string): Policy {
  const [family = '', ...parameters] = name.trim().toLowerCase().split(':');
  const policy = byName.get(family);
  if (!policy) {
    const known = policies.map((each) => each.name).join(', ');
    throw new Refusal(`There is no policy "${name}". Choose one of ${known}.`);
  }
  if (parameters.length === 0) return policy;
  if (!policy.withParameters) {
    throw new Refusal(`"${name}" is not a policy: ${family} takes no parameters.`);
  }
  const tuned = policy.withParameters(parameters.join(':'));
  // Dispatch looks the name up at every sync.
  byName.set(tuned.name, tuned);
  return tuned;
}
