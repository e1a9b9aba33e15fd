// Starts Pyodide with its clocks and random bytes taken from the task.
import type { Sources } from '@tabgrid/core';
import type { loadPyodide } from 'pyodide';
import type { Engine, Interpreter } from './emscripten.ts';

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
type Imports = Record<'env' | 'wasi_snapshot_preview1', object>;
type Factory = (settings: { instantiateWasm(imports: Imports, done: unknown): unknown }) => unknown;

const WALL_CLOCK = 0;
const MONOTONIC_CLOCK = 1;

/**
 * Pyodide frees a Python object when JavaScript collects its handle. By then the memory may have been
 * wound back, and the address may be that of another task's object.
 */
const NO_FINALIZER = { register(): void {}, unregister(): void {} };

function readClock(id: number, sources: Sources): number {
  if (id === WALL_CLOCK) return sources.wallMs();
  if (id === MONOTONIC_CLOCK) return sources.monotonicMs();
  // The processor's clocks start within a second of 0, since C counts their microseconds in 32 bits.
  return sources.monotonicMs() - 1000 * Math.floor(sources.uptimeMs / 1000);
}

function nanoseconds(ms: number): bigint {
  return BigInt(Math.floor(ms)) * 1_000_000n + BigInt(Math.round((ms % 1) * 1e6));
}

export async function startInterpreter(
  load: typeof loadPyodide,
  createEngine: unknown,
  sources: Sources,
  options: Options = {},
): Promise<Interpreter> {
  const slots = new Map<unknown, number>();
  let engine: Engine;
  const calls = {
    clock_time_get(id: number, _precision: bigint, at: number): number {
      const ms = readClock(id, sources);
      new DataView(engine.HEAPU8.buffer).setBigInt64(at >>> 0, nanoseconds(ms), true);
      return 0;
    },
    random_get(at: number, length: number): number {
      sources.fillRandom(new Uint8Array(engine.HEAPU8.buffer, at >>> 0, length));
      return 0;
    },
  };
  const createPyodideModule: Factory = (settings) => {
    // Emscripten turns its settings into the engine.
    engine = settings as unknown as Engine;
    Object.defineProperty(settings, 'finalizationRegistry', { get: () => NO_FINALIZER, set() {} });
    const instantiate = settings.instantiateWasm;
    settings.instantiateWasm = (imports, done) => {
      Object.assign(imports.wasi_snapshot_preview1, calls);
      Object.assign(imports.env, {
        emscripten_date_now: () => sources.wallMs(),
        __hiwire_deduplicate_new: () => slots,
      });
      return instantiate(imports, done);
    };
    return (createEngine as Factory)(settings);
  };
  const pyodide = await load({
    ...options,
    createPyodideModule: createPyodideModule as never,
    // Without a fixed seed, hosts would go through a set of strings in different orders.
    env: { PYTHONHASHSEED: '0', _: 'python' },
  });
  const { FS } = Reflect.get(pyodide, '_module') as Engine;
  // Emscripten's own devices keep unread bytes from one task for the next.
  for (const path of ['/dev/random', '/dev/urandom']) {
    FS.getDevice(FS.lookupPath(path).node.rdev).stream_ops.read = (_, bytes, offset, length) => {
      sources.fillRandom(new Uint8Array(bytes.buffer, offset, length));
      return length;
    };
  }
  return { pyodide, engine: Reflect.get(pyodide, '_module'), slots };
}
