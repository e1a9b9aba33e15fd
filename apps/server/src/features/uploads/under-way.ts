// Bytes that are still arriving are in no table, but they take memory or disk all the same.
import { type Host, isAccountedFor } from '@tabgrid/core';
import type { Backend } from '../../store/backend.ts';
import { refusalOf } from './pending.ts';

/** By a host's id or by a network. Each process counts its own requests. */
const arrivingBytes = new WeakMap<Backend, Map<number | string, number>>();

/** Runs `receive`, unless the sender's uploads under way would pass the limits on pending bytes. */
export async function whileArriving<T>(
  backend: Backend,
  host: Host,
  sizeBytes: number,
  receive: () => Promise<T>,
): Promise<T> {
  if (isAccountedFor(host)) return receive();
  const arriving = arrivingBytes.get(backend) ?? new Map<number | string, number>();
  arrivingBytes.set(backend, arriving);
  const add = (key: number | string, bytes: number): number => {
    const total = (arriving.get(key) ?? 0) + bytes;
    if (total === 0) arriving.delete(key);
    else arriving.set(key, total);
    return total;
  };
  const pendingBytesPerHost = add(host.id, sizeBytes);
  const pendingBytesPerNetwork = add(host.network, sizeBytes);
  try {
    const refusal = refusalOf(
      'uploads under way',
      { pendingBytesPerHost, pendingBytesPerNetwork },
      backend.limits,
    );
    if (refusal) throw refusal;
    return await receive();
  } finally {
    add(host.id, -sizeBytes);
    add(host.network, -sizeBytes);
  }
}
