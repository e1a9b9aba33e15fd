// What the referee should do about a task's segments.
import type { Ledger } from '../ledger/ledger.ts';
import type { Host } from '../ledger/records.ts';
import { type ChainedTask, stateBefore, stepOf } from './chain.ts';
import { hasSay, isAgreedTo, type Lack } from './standing.ts';
import { helpOf, View } from './view.ts';

const OVERDUE_LEASES = 8;
/** So few hosts may all be stalled. */
const FEW_HOSTS = 2;

function areMoreThan(
  count: number,
  crowd: readonly Host[],
  test: (host: Host) => boolean,
): boolean {
  let found = 0;
  return crowd.some((host) => test(host) && ++found > count);
}

/** `oldest` is the first segment that is not agreed. `crowd` is a sample of the other hosts. */
export function segmentDuty(
  ledger: Ledger,
  task: ChainedTask,
  oldest: Lack,
  crowd: readonly Host[],
): 'conflict' | 'anchor' | 'vote' | 'sample' | undefined {
  const hasItsSay = ({ ownerId }: Host): boolean => hasSay(ledger.owner(ownerId));
  const isFresh = (host: Host): boolean =>
    hasItsSay(host) && task.attempts.every(({ ownerId }) => ownerId !== host.ownerId);
  // This is the usual case, and is asked of many tasks in each of the referee's syncs.
  if (oldest.standing === 'open' && areMoreThan(FEW_HOSTS, crowd, isFresh)) return undefined;

  const view = new View(ledger, task);
  const [first] = view.unclaimed;
  if (!first || !isAgreedTo(view.lacks, stepOf(stateBefore(task.chain, first.link))))
    return undefined;
  if (first.standing === 'disputed') return 'conflict';
  if (first.standing === 'untied') return 'anchor';
  if (first.standing === 'sampled') return 'sample';
  const couldVote = (host: Host): boolean => hasItsSay(host) && helpOf(view, host)(first);
  const isOverdue = ledger.now - first.link.votedAt > OVERDUE_LEASES * ledger.rules.leaseMs;
  return areMoreThan(isOverdue ? FEW_HOSTS : 0, crowd, couldVote) ? undefined : 'vote';
}
