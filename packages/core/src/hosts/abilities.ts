import type { Bag, Host } from '../ledger/records.ts';
import { isTrustedFor } from './trust.ts';

/** Whether the host has, and its volunteer lends, what the bag's tasks need. */
export function suits(host: Host, bag: Bag): boolean {
  const [{ abilities, guest }, { requires, atHome }] = [host, bag];
  if (guest && atHome) return false;
  if (bag.unrepeatable && !isTrustedFor(host, bag)) return false;
  return (abilities.webgpu || !requires.webgpu) && abilities.memoryMib >= requires.memoryMib;
}
