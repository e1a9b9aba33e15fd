import type { Bag, Host } from '../ledger/records.ts';

/** Whether the host's word alone settles the bag's tasks. */
export function isTrustedFor(host: Host, { projectId }: Pick<Bag, 'projectId'>): boolean {
  return host.trusted || host.trustedIn.includes(projectId);
}
