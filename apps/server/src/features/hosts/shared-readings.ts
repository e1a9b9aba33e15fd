// Some of what pages poll takes a scan of all hosts, or of all that they hold. While a crowd is
// present, requests share such a reading for a few seconds. Without a crowd, each reads afresh.
import type { Backend } from '../../store/backend.ts';

const LEAST_CROWD = 100;
const LEAST_SHARED_MS = 2_000;
/** A scan takes longer as the crowd grows, so a reading lasts longer: 5 s with 25,000 hosts. */
const SHARED_MS_PER_HOST = 0.2;

const crowds = new WeakMap<Backend, number>();

export function noteCrowd(backend: Backend, presentHosts: number): void {
  crowds.set(backend, presentHosts);
}

function sharedMs(backend: Backend): number {
  const hosts = crowds.get(backend) ?? 0;
  return hosts < LEAST_CROWD ? 0 : Math.max(LEAST_SHARED_MS, hosts * SHARED_MS_PER_HOST);
}

/** Callers must not change the value. A reading that fails is not kept. */
export function sharedInCrowd<Value, Key = void>(
  read: (backend: Backend, key: Key) => Promise<Value>,
): (backend: Backend, key: Key) => Promise<Value> {
  const readings = new WeakMap<Backend, Map<Key, { readAt: number; value: Promise<Value> }>>();
  return (backend, key) => {
    const kept = readings.get(backend) ?? new Map();
    readings.set(backend, kept);
    const last = kept.get(key);
    if (last && Math.abs(backend.now() - last.readAt) < sharedMs(backend)) return last.value;
    const value = read(backend, key);
    kept.set(key, { readAt: backend.now(), value });
    value.catch(() => kept.delete(key));
    return value;
  };
}
