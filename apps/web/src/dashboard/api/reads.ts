import type { Input, ReadId, Reply } from '@tabgrid/client';
import type { QueryKey } from '@tanstack/react-query';
import { api } from './client.ts';

/** A query's key starts with its operation and its input. With no input, this key matches them all. */
export function keyOfRead<Id extends ReadId>(
  operation: Id,
  input: Partial<Input<Id>> = {},
): QueryKey {
  return [operation, input];
}

export function read<Id extends ReadId>(operation: Id, input: Input<Id>): Promise<Reply<Id>> {
  return (api[operation] as (input: Input<Id>) => Promise<Reply<Id>>)(input);
}
