import { type BagStatus, countOf, formatMoney, spendingText, type TaskError } from '@tabgrid/core';
import prettyMs from 'pretty-ms';

function figure(count: number): string {
  return count.toLocaleString('en-US');
}

/** Such as "31% 12/40 done, 2 running, 1 host, ETA 1m 20s". */
export function progressOf({
  state,
  tasks,
  progress,
  hosts,
  spending,
  costLeft,
  etaSeconds,
}: BagStatus): string {
  const parts = [
    `${Math.floor(progress * 100)}% ${figure(tasks.done)}/${figure(tasks.total)} done`,
  ];
  if (tasks.failed > 0) parts.push(`${figure(tasks.failed)} failed`);
  if (state === 'running') {
    parts.push(`${figure(tasks.running)} running`, countOf(hosts, 'host'));
    if (etaSeconds !== null) {
      parts.push(`ETA ${prettyMs(Math.max(1, Math.round(etaSeconds)) * 1000, { unitCount: 2 })}`);
    }
  }
  if (spending.budget !== null || spending.spent + spending.reserved > 0)
    parts.push(spendingText(spending));
  if (costLeft) parts.push(`about ${formatMoney(costLeft)} more to pay`);
  return parts.join(', ');
}

export function madeText({ id, name, tasks, seed }: BagStatus): string {
  return `Made bag ${id}, ${name}, with ${countOf(tasks.total, 'task')}. Its seed is ${seed}.`;
}

function standingOf({ state, hit, finishedAt, tasks }: BagStatus): string {
  if (hit !== undefined && finishedAt !== null) return `has a hit in row ${hit}`;
  if (state !== 'done' || tasks.failed === 0) return `is ${state}`;
  return tasks.done === 0 ? 'is done, but every task failed' : 'is done, with failures';
}

export function summaryOf(bag: BagStatus): string {
  return `Bag ${bag.id}, ${bag.name}, ${standingOf(bag)}: ${progressOf(bag)}`;
}

/** Chromium starts a stack with the message; Firefox and Safari do not. */
export function errorText({ message, stack }: TaskError): string {
  if (!stack) return message;
  return stack.includes(message) ? stack : `${message}\n${stack}`;
}
