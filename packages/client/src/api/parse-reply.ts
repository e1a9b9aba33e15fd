import { readWritten } from '@tabgrid/core';
import type { OperationId } from './types.ts';

/** These replies hold inputs and outputs, whose numbers and order `JSON.parse` would change. */
export const WITH_VALUES: readonly OperationId[] = ['listTasks', 'getTaskStory'];

export function parseReply(operation: OperationId, text: string): unknown {
  return WITH_VALUES.includes(operation) ? readWritten(text) : JSON.parse(text);
}
