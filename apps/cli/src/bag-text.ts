import { type BagStatus, countOf, spendingText, type TaskError } from '@tabgrid/core';
import prettyMs from 'pretty-ms';

function figure(count: number): string {
  return count.toLocaleString('en-US');
}

export { countOf };

/** Such as "31% 12/40 done, 2 running, 1 host, ETA 1m 20s". */
export function progressOf({
  state,
  tasks,
  progress,
  hosts,
  spending,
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
  return parts.join(', ');
}

export function madeText({ id, name, tasks, seed }: BagStatus): string {
  return `Made bag ${id}, ${name}, with ${countOf(tasks.total, 'task')}. Its seed is ${seed}.`;
}

export function summaryOf(bag: BagStatus): string {
  const standing =
    bag.hit === undefined || bag.finishedAt === null
      ? `is ${bag.state}`
      : `has a hit in row ${bag.hit}`;
  return `Bag ${bag.id}, ${bag.name}, ${standing}: ${progressOf(bag)}`;
}

/** Chromium starts a stack with the message; Firefox and Safari do not. */
export function errorText({ message, stack }: TaskError): string {
  if (!stack) return message;
  return stack.includes(message) ? stack : `${message}\n${stack}`;
}
