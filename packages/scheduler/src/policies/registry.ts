import { Refusal } from '@tabgrid/core';
import type { Policy } from '../policy.ts';
import { costModel } from './cost-model.ts';
import { deadlineFirst } from './deadline-first.ts';
import { dfts } from './dfts.ts';
import { dynamicFpltf } from './dynamic-fpltf.ts';
import { exclPred } from './excl-pred.ts';
import { exclPredChkpt } from './excl-pred-chkpt.ts';
import { exclSpeed } from './excl-speed.ts';
import { fpltf } from './fpltf.ts';
import { ftsa } from './ftsa.ts';
import { kpb } from './kpb.ts';
import { maxMin } from './max-min.ts';
import { mct } from './mct.ts';
import { met } from './met.ts';
import { minMin } from './min-min.ts';
import { multiCriteria } from './multi-criteria.ts';
import { nimrodCost } from './nimrod-cost.ts';
import { nimrodNone } from './nimrod-none.ts';
import { nimrodTime } from './nimrod-time.ts';
import { olb } from './olb.ts';
import { priCr } from './pri-cr.ts';
import { priCrWait } from './pri-cr-wait.ts';
import { priHistory } from './pri-history.ts';
import { mctLrc, mrcEct } from './primary-backup.ts';
import { psm } from './psm.ts';
import { rasa } from './rasa.ts';
import { rtsa } from './rtsa.ts';
import { sortMedian } from './sort-median.ts';
import { storageAffinity } from './storage-affinity.ts';
import { sufferage } from './sufferage.ts';
import { switching } from './switching.ts';
import { cpop } from './workflow/cpop.ts';
import { dcp } from './workflow/dcp.ts';
import { expeditious } from './workflow/expeditious.ts';
import { heft } from './workflow/heft.ts';
import { sheft } from './workflow/sheft.ts';
import { wq } from './wq.ts';
import { wqr } from './wqr.ts';
import { wqrPsm } from './wqr-psm.ts';
import { xsufferage } from './xsufferage.ts';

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
