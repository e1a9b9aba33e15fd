// The shim's system calls, and ours where a task needs another behaviour.
import { WASI, wasi } from '@bjorn3/browser_wasi_shim';
import type { Clocks } from './clocks.ts';
import type { Disk } from './disk.ts';

const SUBSCRIPTION_BYTES = 48;
const EVENT_BYTES = 32;
const { ERRNO_SUCCESS, ERRNO_NOTSUP } = wasi;

export function createSystem(
  args: string[],
  disk: Disk,
  clocks: Clocks,
  random: () => number,
): WASI {
  const system = new WASI(args, [], disk.fds, { debug: false });
  const shim = { ...system.wasiImport };
  const view = (): DataView => new DataView(system.inst.exports.memory.buffer);

  Object.assign(system.wasiImport, {
    // The shim counts characters, where bytes are needed.
    args_sizes_get(countAt: number, sizeAt: number): number {
      view().setUint32(countAt, args.length, true);
      view().setUint32(sizeAt, new TextEncoder().encode(`${args.join('\0')}\0`).length, true);
      return ERRNO_SUCCESS;
    },

    clock_time_get(id: number, _precision: bigint, timeAt: number): number {
      view().setBigUint64(timeAt, clocks.read(id), true);
      return ERRNO_SUCCESS;
    },

    random_get(start: number, length: number): number {
      const bytes = new Uint8Array(view().buffer, start, length);
      for (let at = 0; at < length; at++) bytes[at] = random() * 256;
      return ERRNO_SUCCESS;
    },

    path_open(...given: [...unknown[], flags: number, fdAt: number]): unknown {
      const [flags, fdAt] = given.slice(-2) as [number, number];
      const errno = shim.path_open?.(...given);
      if (errno !== ERRNO_SUCCESS) return errno;
      view().setUint32(fdAt, disk.adopt((flags & wasi.FDFLAGS_APPEND) !== 0), true);
      return errno;
    },

    /** Files are always ready, and a sleep moves the clocks on without holding a volunteer's core. */
    poll_oneoff(start: number, eventsAt: number, count: number, countAt: number): number {
      if (count === 0) return wasi.ERRNO_INVAL;
      const memory = view();
      const waits = Array.from({ length: count }, (_, index) => {
        const at = start + index * SUBSCRIPTION_BYTES;
        const { userdata, eventtype, clockid, timeout } = wasi.Subscription.read_bytes(memory, at);
        const event = new wasi.Event(userdata, ERRNO_SUCCESS, eventtype);
        if (eventtype !== wasi.EVENTTYPE_CLOCK) return { event, ns: 0n };
        const isAbsolute = memory.getUint16(at + 40, true) !== 0;
        const ns = timeout - (isAbsolute ? clocks.read(clockid) : 0n);
        return { event, ns: ns > 0n ? ns : 0n };
      });
      const soonest = waits.reduce((a, b) => (b.ns < a.ns ? b : a)).ns;
      clocks.state.sleptNs += soonest;
      const ready = waits.filter(({ ns }) => ns === soonest);
      for (const [index, { event }] of ready.entries()) {
        event.write_bytes(memory, eventsAt + index * EVENT_BYTES);
      }
      memory.setUint32(countAt, ready.length, true);
      return ERRNO_SUCCESS;
    },

    sock_accept: () => ERRNO_NOTSUP,
    sock_recv: () => ERRNO_NOTSUP,
    sock_send: () => ERRNO_NOTSUP,
    sock_shutdown: () => ERRNO_NOTSUP,
  });
  return system;
}
