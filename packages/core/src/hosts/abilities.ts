import type { Bag, Host } from '../ledger/records.ts';

/** Whether the host has, and its volunteer lends, what the bag's tasks need. */
export function suits({ abilities }: Pick<Host, 'abilities'>, { requires }: Bag): boolean {
  return (abilities.webgpu || !requires.webgpu) && abilities.memoryMib >= requires.memoryMib;
}
