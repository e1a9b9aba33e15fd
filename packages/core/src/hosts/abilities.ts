import type { Bag, Host } from '../ledger/records.ts';

/** Whether the host has, and its volunteer lends, what the bag's tasks need. */
export function suits({ abilities, guest }: Host, { requires, atHome }: Bag): boolean {
  if (guest && atHome) return false;
  return (abilities.webgpu || !requires.webgpu) && abilities.memoryMib >= requires.memoryMib;
}
