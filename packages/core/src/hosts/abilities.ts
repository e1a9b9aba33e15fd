import { OWN_APP } from '../assets.ts';
import { NO_EQUIPMENT } from '../ledger/new-records.ts';
import type { Bag, Host, Task } from '../ledger/records.ts';
import type { Abilities } from '../protocol/common.ts';
import type { Report, SyncRequest } from '../protocol/host.ts';
import { RUNTIMES, runtimeIdOf } from './runtimes.ts';
import { isTrustedFor } from './trust.ts';

/** Every app that is built today throws this in a page from version 1, and built apps never change. */
export const OUTDATED_PAGE = 'This tab runs an older release of Tabgrid. Reload its page.';

function canRun(
  { abilities: { cannotRun } }: Pick<Host, 'abilities'>,
  files: Bag['files'],
): boolean {
  // Every runtime's adapter is JavaScript, and an older page does not know every runtime's name.
  return !cannotRun?.some((each) => each === 'javascript' || each === runtimeIdOf(files));
}

/** Whether the host has, and its volunteer lends, what the bag's tasks need. */
export function suits(
  host: Pick<Host, 'abilities' | 'guest' | 'trusted' | 'trustedIn'>,
  bag: Bag,
): boolean {
  const [{ abilities, guest }, { requires, atHome }] = [host, bag];
  if (guest && atHome) return false;
  if (bag.unrepeatable && !isTrustedFor(host, bag)) return false;
  if (!canRun(host, bag.files)) return false;
  return (abilities.webgpu || !requires.webgpu) && abilities.memoryMib >= requires.memoryMib;
}

/** Whether the host tries each runtime on a known task, and has not found the bag's to fail. */
export function hasProvedRuntime(host: Host, bag: Bag): boolean {
  return host.abilities.cannotRun !== undefined && canRun(host, bag.files);
}

/** A reduce is an app of its own, and may be in another language than its bag. */
export function canRunOwnApp(host: Host, { files }: Task): boolean {
  return !files?.some(({ name }) => name === OWN_APP) || canRun(host, files);
}

/** Whether the report shows a page from version 1. Such a page never says what it cannot run. */
export function showsOutdatedPage({ cannotRun }: SyncRequest, report: Report): boolean {
  return !cannotRun && report.outcome === 'error' && report.error.message === OUTDATED_PAGE;
}

/** What is known of a host once it has sent `request`. */
export function abilitiesAfter(known: Abilities, request: SyncRequest): Abilities {
  const { abilities: lent = NO_EQUIPMENT, cannotRun, reports } = request;
  if (cannotRun) return { ...lent, cannotRun };
  if (known.outdated || reports.some((report) => showsOutdatedPage(request, report))) {
    return { ...lent, cannotRun: [...RUNTIMES], outdated: true };
  }
  return known.cannotRun ? { ...lent, cannotRun: known.cannotRun } : lent;
}
