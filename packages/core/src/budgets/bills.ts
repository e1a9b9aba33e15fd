// The only code that moves a bag's money. An attempt on a paid host reserves its expected cost when it
// is leased, pays from that as its host reports time, and frees the rest when it ends.
import { costAfter, speedOf, taskMs } from '../bags/progress.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { Attempt, Bag, Bill, Checkpoint, Claim, Host, Task } from '../ledger/records.ts';
import { nanosFor } from './money.ts';

/** An attempt that is past its expected time is expected to need this many times its overrun. */
const OVERRUN_GROWTH = 2;

/** A host can be stopped only when it calls, so its time is reserved this far ahead. */
export function noticeMs({ rules }: Ledger): number {
  return 2 * rules.heartbeatMs;
}

/** What is neither spent nor reserved. */
export function availableNanos({ budgetNanos, spentNanos, reservedNanos }: Bag): number {
  return (budgetNanos ?? Number.POSITIVE_INFINITY) - spentNanos - reservedNanos;
}

/**
 * The time that must be paid for before an attempt may start, when it is expected to need
 * `expectedMs`. That time is only a guess until the bag has timed a task.
 */
export function neededAheadMs(ledger: Ledger, bag: Bag, expectedMs: number): number {
  return bag.unitMs === null ? noticeMs(ledger) : expectedMs;
}

function expectedMsOf(ledger: Ledger, task: Task, host: Host, start: Checkpoint | null): number {
  return taskMs(ledger.bag(task.bagId), task, costAfter(task, start), speedOf(host));
}

export function canAfford(
  ledger: Ledger,
  task: Task,
  host: Host,
  start: Checkpoint | null = null,
  isCopy = false,
): boolean {
  if (host.price === 0) return true;
  const bag = ledger.bag(task.bagId);
  const neededMs = neededAheadMs(ledger, bag, expectedMsOf(ledger, task, host, start));
  // A speed copy is a luxury, so it may not take the last of the money.
  const spareMs = isCopy ? noticeMs(ledger) : 0;
  const available = availableNanos(bag);
  return available > 0 && nanosFor(host.price, neededMs + spareMs) <= available;
}

/** A bill is replaced, never changed, which is how the store notices. */
function rewrite(bag: Bag, attempt: Attempt, bill: Bill, change: Partial<Bill>): void {
  attempt.bill = { ...bill, ...change };
  bag.spentNanos += attempt.bill.spentNanos - bill.spentNanos;
  bag.reservedNanos += attempt.bill.reservedNanos - bill.reservedNanos;
}

/** The notice is reserved only as far as the money goes, so that it never keeps the last tasks back. */
export function openBill(ledger: Ledger, { task, attempt }: Claim, host: Host): void {
  const bag = ledger.bag(task.bagId);
  if (!canAfford(ledger, task, host, attempt.start))
    throw new Error('A lease must have an opening');
  const wantedMs = expectedMsOf(ledger, task, host, attempt.start) + noticeMs(ledger);
  const reservedNanos = Math.min(nanosFor(host.price, wantedMs), availableNanos(bag));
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
 * Whether the attempt can be paid until its end or its host's next call. If so, it reserves all that it is now
 * expected to need, or all that is left. A small budget should finish some tasks, not half of each.
 */
export function reserveAhead(ledger: Ledger, { task, attempt }: Claim): boolean {
  const { bill } = attempt;
  if (!bill) return true;
  const bag = ledger.bag(task.bagId);
  const most = bill.reservedNanos + availableNanos(bag);
  const host = ledger.host(attempt.hostId);
  const leftMs = expectedMsOf(ledger, task, host, attempt.start) - attempt.computeMs;
  const untilEndMs = neededAheadMs(ledger, bag, leftMs > 0 ? leftMs : -OVERRUN_GROWTH * leftMs);
  if (most < nanosFor(bill.price, Math.min(noticeMs(ledger), untilEndMs))) return false;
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
