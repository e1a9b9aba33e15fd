// The only code that moves a bag's money. An attempt on a paid host reserves its expected cost when it
// is leased, pays from that as its host reports time, and frees the rest when it ends.
import { costAfter, speedOf, taskMs } from '../bags/progress.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Bag, Bill, Checkpoint, Claim, Host, Task } from '../ledger/records.ts';
import { nanosFor } from './money.ts';

/** A host can be stopped only when it calls, so its time is reserved this far ahead. */
export function noticeMs({ rules }: Ledger): number {
  return 2 * rules.heartbeatMs;
}

/** What is neither spent nor reserved. */
export function availableNanos({ budgetNanos, spentNanos, reservedNanos }: Bag): number {
  return (budgetNanos ?? Number.POSITIVE_INFINITY) - spentNanos - reservedNanos;
}

/** What a lease of the task to the host would reserve. */
export function quoteNanos(
  ledger: Ledger,
  task: Task,
  host: Host,
  start: Checkpoint | null,
): number {
  const expectedMs = taskMs(ledger.bag(task.bagId), task, costAfter(task, start), speedOf(host));
  return nanosFor(host.price, expectedMs + noticeMs(ledger));
}

export function canAfford(
  ledger: Ledger,
  task: Task,
  host: Host,
  start: Checkpoint | null = null,
): boolean {
  if (host.price === 0) return true;
  return quoteNanos(ledger, task, host, start) <= availableNanos(ledger.bag(task.bagId));
}

/** A bill is replaced, never changed, which is how the store notices. */
function rewrite(bag: Bag, attempt: Attempt, bill: Bill, change: Partial<Bill>): void {
  attempt.bill = { ...bill, ...change };
  bag.spentNanos += attempt.bill.spentNanos - bill.spentNanos;
  bag.reservedNanos += attempt.bill.reservedNanos - bill.reservedNanos;
}

export function openBill(ledger: Ledger, { task, attempt }: Claim, host: Host): void {
  const bag = ledger.bag(task.bagId);
  const reservedNanos = quoteNanos(ledger, task, host, attempt.start);
  if (reservedNanos > availableNanos(bag)) throw new Error('A lease must have an opening');
  const bill = { price: host.price, spentNanos: 0, reservedNanos: 0 };
  rewrite(bag, attempt, bill, { reservedNanos });
}

/** Pays for the attempt's time so far. Time that was not reserved is paid only while money lasts. */
export function payBill(ledger: Ledger, attempt: Attempt): void {
  const { bill } = attempt;
  if (!bill) return;
  const bag = ledger.bag(attempt.bagId);
  const owed = nanosFor(bill.price, attempt.computeMs) - bill.spentNanos;
  const paid = Math.min(owed, bill.reservedNanos + availableNanos(bag));
  rewrite(bag, attempt, bill, {
    spentNanos: bill.spentNanos + paid,
    reservedNanos: Math.max(0, bill.reservedNanos - paid),
  });
}

/**
 * Whether the attempt can be paid until its host's next call. If so, it reserves all that it is now
 * expected to need, or all that is left. A small budget should finish some tasks, not half of each.
 */
export function reserveAhead(ledger: Ledger, { task, attempt }: Claim): boolean {
  const { bill } = attempt;
  if (!bill) return true;
  const bag = ledger.bag(task.bagId);
  const most = bill.reservedNanos + availableNanos(bag);
  if (most < nanosFor(bill.price, noticeMs(ledger))) return false;
  const speed = speedOf(ledger.host(attempt.hostId));
  const leftMs = taskMs(bag, task, costAfter(task, attempt.start), speed) - attempt.computeMs;
  const wanted = nanosFor(bill.price, Math.max(0, leftMs) + noticeMs(ledger));
  rewrite(bag, attempt, bill, { reservedNanos: Math.min(wanted, most) });
  return true;
}

/** Frees what the task's ended attempts still have reserved. */
export function closeBills(ledger: Ledger, task: Task): void {
  for (const attempt of task.attempts) {
    if (attempt.bill?.reservedNanos && attempt.state !== 'leased')
      rewrite(ledger.bag(task.bagId), attempt, attempt.bill, { reservedNanos: 0 });
  }
}
