import type { Bag, Host } from '../ledger/records.ts';

/**
 * Grants or withdraws trust: in one project, or with none given in all. A host that is signed in is
 * trusted again at its next sync.
 */
export function vouch(host: Host, granted: boolean, projectId?: number): void {
  if (projectId === undefined) {
    host.vouched = granted;
    host.trusted = granted;
    return;
  }
  for (const key of ['vouchedIn', 'trustedIn'] as const) {
    const others = host[key].filter((id) => id !== projectId);
    host[key] = granted ? [...others, projectId] : others;
  }
}

/** Whether the host's word alone settles the bag's tasks. */
export function isTrustedFor(
  host: Pick<Host, 'trusted' | 'trustedIn'>,
  { projectId }: Pick<Bag, 'projectId'>,
): boolean {
  return host.trusted || host.trustedIn.includes(projectId);
}
