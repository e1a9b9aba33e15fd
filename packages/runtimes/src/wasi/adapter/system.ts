// WASI preview 1, as a task sees it.
import { type Calls, type Context, fillRandomly } from './calls/context.ts';
import { descriptorCalls } from './calls/descriptors.ts';
import { pathCalls } from './calls/paths.ts';
import { Failure, fail } from './errno.ts';
import { Exit, type Imports } from './process.ts';

const SUBSCRIPTION_BYTES = 48;
const EVENT_BYTES = 32;
const ON_CLOCK = 0;
const CLOCK_COUNT = 4;

function listCalls(context: Context, name: string, list: string[]): Calls {
  const texts = list.map((each) => new TextEncoder().encode(`${each}\0`));
  return {
    [`${name}_sizes_get`](countAt: number, sizeAt: number): void {
      context.memory.set32(countAt, texts.length);
      context.memory.set32(
        sizeAt,
        texts.reduce((sum, { length }) => sum + length, 0),
      );
    },
    [`${name}_get`](listAt: number, textAt: number): void {
      let at = textAt;
      for (const [nth, text] of texts.entries()) {
        context.memory.set32(listAt + 4 * nth, at);
        context.memory.bytes(at, text.length).set(text);
        at += text.length;
      }
    },
  };
}

function processCalls(context: Context): Calls {
  const { args, env, clocks, disk } = context;
  const clock = (id: number): number => (id < CLOCK_COUNT ? id : fail('INVAL'));
  function noSocket(fd: number): never {
    disk.descriptor(fd);
    return fail('NOTSOCK');
  }
  return {
    ...listCalls(context, 'args', args),
    ...listCalls(context, 'environ', env),
    clock_res_get(id: number, at: number): void {
      clock(id);
      context.memory.set64(at, 1);
    },
    clock_time_get: (id: number, _precision: bigint, at: number) =>
      context.memory.set64(at, clocks.read(clock(id))),
    random_get: (at: number, length: number) =>
      fillRandomly(context, context.memory.bytes(at, length)),
    /** Files are always ready, and a sleep moves the clocks on without holding a volunteer's core. */
    poll_oneoff(start: number, eventsAt: number, count: number, countAt: number): void {
      const { memory } = context;
      const waits = Array.from({ length: count || fail('INVAL') }, (_, nth) => {
        const wish = memory.view(start + nth * SUBSCRIPTION_BYTES, SUBSCRIPTION_BYTES);
        const event = { userData: wish.getBigUint64(0, true), type: wish.getUint8(8) };
        if (event.type !== ON_CLOCK) return { ...event, ns: 0n };
        const isAbsolute = wish.getUint16(40, true) !== 0;
        const ns =
          wish.getBigUint64(24, true) - (isAbsolute ? clocks.read(wish.getUint32(16, true)) : 0n);
        return { ...event, ns: ns > 0n ? ns : 0n };
      });
      const soonest = waits.reduce((a, b) => (b.ns < a.ns ? b : a)).ns;
      clocks.state.sleptNs += soonest;
      const ready = waits.filter(({ ns }) => ns === soonest);
      for (const [nth, { userData, type }] of ready.entries()) {
        const event = memory.cleared(eventsAt + nth * EVENT_BYTES, EVENT_BYTES);
        event.setBigUint64(0, userData, true);
        event.setUint8(10, type);
      }
      memory.set32(countAt, ready.length);
    },
    proc_exit(status: number): never {
      throw new Exit(status);
    },
    proc_raise: () => fail('NOTSUP'),
    sched_yield(): void {},
    sock_accept: noSocket,
    sock_recv: noSocket,
    sock_send: noSocket,
    sock_shutdown: noSocket,
  };
}

export function createSystem(context: Context): Imports {
  const calls = { ...processCalls(context), ...descriptorCalls(context), ...pathCalls(context) };
  const answering = (call: Calls[string]): Imports[string] => {
    return (...args) => {
      try {
        // An address past 2 GiB arrives negative.
        call(...(args.map((arg) => (typeof arg === 'number' ? arg >>> 0 : arg)) as never[]));
        return 0;
      } catch (thrown) {
        if (thrown instanceof Failure) return thrown.errno;
        throw thrown;
      }
    };
  };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, answering(call)]));
}
